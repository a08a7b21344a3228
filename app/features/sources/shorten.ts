/** At most `max` characters, cut at a word where there is one, with an ellipsis if anything is lost. */
export function shorten(text: string, max: number): string {
  if (text.length <= max) return text;
  const kept = text.slice(0, max - 1).replace(/[\uD800-\uDBFF]$/, "");
  const lastSpace = kept.lastIndexOf(" ");
  return `${lastSpace > max / 2 ? kept.slice(0, lastSpace) : kept}…`;
}
