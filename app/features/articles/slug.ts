const MOST_CHARACTERS = 80;

/** Never only digits, because `/article/{number}` is an id. */
export function slugify(title: string): string {
  const words = title
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-");
  const cut =
    words.length > MOST_CHARACTERS ? words.slice(0, MOST_CHARACTERS).replace(/(?<=.)-[^-]*$/, "") : words;
  const slug = cut.replace(/^-|-$/g, "");
  return /[a-z]/.test(slug) ? slug : ["story", slug].filter(Boolean).join("-");
}
