const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069\uFEFF\uFFFE\uFFFF]/gu;

/** Drops what breaks XML, cuts a SQLite string short or reverses the text around it. */
export function plainText(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(UNPRINTABLE, "").trim();
}

export function oneLine(text: string): string {
  return plainText(text).replace(/\s+/g, " ");
}

/** "1 draft", "1,200 drafts". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en-US")} ${count === 1 ? one : many}`;
}

/** For text placed in HTML or XML that React does not write. */
export function escapeMarkup(text: string): string {
  return text.replace(UNPRINTABLE, "").replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** At most `max` characters, cut at a word where there is one, with an ellipsis if anything is lost. */
export function shorten(text: string, max: number): string {
  if (text.length <= max) return text;
  const kept = text.slice(0, max - 1).replace(/[\uD800-\uDBFF]$/, "");
  const lastSpace = kept.lastIndexOf(" ");
  return `${lastSpace > max / 2 ? kept.slice(0, lastSpace) : kept}…`;
}
