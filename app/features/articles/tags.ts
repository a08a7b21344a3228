/** "zero-day, #patching" as a form holds it. */
export function splitTags(typed: string): string[] {
  const tags = typed.split(",").map((tag) => tag.trim().replace(/^#/, ""));
  return [...new Set(tags.filter(Boolean))];
}
