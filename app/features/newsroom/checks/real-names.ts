import type { Story } from "~/features/sources/story";
import { isFunctionWord } from "../words";
import { sourceText } from "./copy";
import { ORDINARY, WELL_KNOWN } from "./known-names";

/** Stands in a sentence for the real name that is being looked at. */
export const NAME = "§";

const CAPITALISED = /(?<![\p{L}\p{N}])\p{Ll}?\p{Lu}[\p{L}\p{N}&]+/gu;
const CORPORATE_ENDING =
  "(?:,? (?:Inc|Corp|Ltd|LLC)\\b\\.?| (?:Corporation|Networks|Systems|Software|Technologies|Labs|Group|Security|Foundation)\\b)*";

function isOrdinary(word: string): boolean {
  return (
    isFunctionWord(word) ||
    [word, word.replace(/s$/, ""), word.replace(/ies$/, "y")].some((form) => ORDINARY.has(form))
  );
}

/**
 * A pattern for the real names around a story. Headlines capitalise everything, so a word counts as
 * a name only if neither the source nor the draft ever writes it in lower case.
 */
export function realNamePattern(story: Story, draft: string): RegExp {
  const source = sourceText(story);
  const prose = `${source}\n${draft}`.replace(/\S*\w[./@]\w\S*/g, " ");
  const inLowerCase = new Set(prose.match(/(?<![\p{L}\p{N}])\p{Ll}+(?![\p{L}\p{N}])/gu));
  const mentioned = (source.match(CAPITALISED) ?? []).filter(
    (word) => !inLowerCase.has(word.toLowerCase()) && !isOrdinary(word.toLowerCase()),
  );
  const recorded = [story.source.outlet, ...story.cves.map(({ vendor }) => vendor)].flatMap((name) =>
    name && !isOrdinary(name.toLowerCase()) ? name.replace(/^\p{Ll}/u, (first) => first.toUpperCase()) : [],
  );
  const names = [...new Set([...WELL_KNOWN, ...recorded, ...mentioned])]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"));
  const name = `(?:${names.join("|")})(?![\\p{L}\\p{N}])`;
  return new RegExp(`(?<![\\p{L}\\p{N}])${name}(?:[ -]${name})*${CORPORATE_ENDING}`, "gu");
}
