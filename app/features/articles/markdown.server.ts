import MarkdownIt from "markdown-it";

// Raw HTML shows as text, and there are no images, so an article can load nothing from elsewhere.
const markdown = new MarkdownIt("zero").enable([
  "blockquote",
  "heading",
  "list",
  "backticks",
  "emphasis",
  "escape",
  "fence",
  "link",
  "newline",
]);
markdown.validateLink = (url) => /^(https?:\/\/|mailto:|\/(?![/\\])|#)/i.test(url);

export function renderMarkdown(content: string): string {
  return markdown.render(content);
}
