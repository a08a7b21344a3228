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
