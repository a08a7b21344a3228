import { type Column, type SQL, sql } from "drizzle-orm";
import { plainText } from "~/platform/plain-text";
import { articles } from "./tables";

/** The trigram index finds nothing shorter. */
const SHORTEST_INDEXED = 3;

function casesOf(character: string): string[] {
  const upper = character.toUpperCase();
  const finalSigma = upper === "Σ" ? "ς" : "";
  const forms = [character, character.toLowerCase(), upper, upper.toLowerCase(), finalSigma];
  return [...new Set(forms.filter((form) => [...form].length === 1))];
}

/** A GLOB pattern for one character in any case. Brackets also disarm `*`, `?` and `[`. */
function inAnyCase(character: string): string {
  const cases = casesOf(character);
  return cases.length > 1 || "*?[".includes(character) ? `[${cases.join("")}]` : character;
}

function anyOf(conditions: SQL[]): SQL {
  return sql`(${sql.join(conditions, sql` or `)})`;
}

/** LIKE folds only ASCII. GLOB can fold the rest but is slow, so it sees only rows that might match. */
function holds(column: Column, term: string): SQL {
  const [beyondAscii] = /\P{ASCII}/u.exec(term) ?? [];
  if (!beyondAscii) return sql`${column} like ${`%${term.replace(/[%_!]/g, "!$&")}%`} escape '!'`;
  const mightMatch = anyOf(casesOf(beyondAscii).map((form) => sql`instr(${column}, ${form})`));
  return sql`(${mightMatch} and ${column} glob ${`*${[...term].map(inAnyCase).join("")}*`})`;
}

function scan(columns: Column[], term: string): SQL {
  return anyOf(columns.map((column) => holds(column, term)));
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
