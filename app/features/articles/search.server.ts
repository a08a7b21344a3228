import { type Column, type SQL, sql } from "drizzle-orm";
import { plainText } from "~/platform/plain-text";
import { articles } from "./tables";

/** The trigram index finds nothing shorter. */
const SHORTEST_INDEXED = 3;

/** A GLOB pattern for one character in any case. Brackets also disarm `*`, `?` and `[`. */
function inAnyCase(character: string): string {
  const upper = character.toUpperCase();
  const finalSigma = upper === "Σ" ? "ς" : "";
  const forms = [character, character.toLowerCase(), upper, upper.toLowerCase(), finalSigma];
  const cases = new Set(forms.filter((form) => [...form].length === 1));
  return cases.size > 1 || "*?[".includes(character) ? `[${[...cases].join("")}]` : character;
}

/** Reads every row. LIKE is the quicker, but folds only ASCII. */
function scan(columns: Column[], term: string): SQL {
  const test = /^\p{ASCII}*$/u.test(term)
    ? sql`like ${`%${term.replace(/[%_!]/g, "!$&")}%`} escape '!'`
    : sql`glob ${`*${[...term].map(inAnyCase).join("")}*`}`;
  return sql`(${sql.join(
    columns.map((column) => sql`${column} ${test}`),
    sql` or `,
  )})`;
}

/** Whether the title, content or author holds `search`, in any case. An empty search matches all. */
export function matchesSearch(search: string): SQL {
  const term = plainText(search);
  if (!term) return sql`true`;
  if ([...term].length < SHORTEST_INDEXED) {
    return scan([articles.title, articles.author, articles.content], term);
  }
  // SQLite's case table predates some alphabets' capitals, such as Georgian's.
  const spellings = /[\u1000-\u{1FFFF}]/u.test(term)
    ? [term, term.toLowerCase(), term.toUpperCase()]
    : [term];
  const query = [...new Set(spellings)].map((spelling) => `"${spelling.replaceAll('"', '""')}"`).join(" OR ");
  return sql`${articles.id} in (select rowid from article_search where article_search match ${query})`;
}

export function matchesTitleOrSlug(term: string): SQL {
  return scan([articles.title, articles.slug], term);
}
