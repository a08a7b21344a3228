import type { Story } from "~/features/sources/story";
import type { Objection } from "../finding";
import { sentencesOf, shareIn, topicsOf, wordsOf } from "../words";
import { hasQuotation, misconductOf, speechOf } from "./attribution";
import { type Copy, copyText, type Evidence, sourceText } from "./copy";
import { NAME, realNamePattern } from "./real-names";

/** How much of reported speech must stand in the sources. A quotation must stand there whole. */
const REPORTED_SUPPORT = 0.5;
const STAND_IN = /\b(?:he|she|the (?:company|firm|agency))\b/i;

/** No real sentence has more, and each one costs a pass over it. */
const MOST_NAMES_IN_A_SENTENCE = 20;

type Support = { words: string; topics: Set<string> };

/** What the sources say, with the words that their flags stand for. */
function supportIn(story: Story): Support {
  const records = story.cves.map(
    ({ id, vendor, product, knownExploited, ransomwareUse }) =>
      `${id} ${vendor ?? ""} ${product ?? ""} flaw bug vulnerability
      ${knownExploited ? "attackers actively exploiting known exploited catalog wild" : ""}
      ${ransomwareUse ? "used ransomware campaigns" : ""}`,
  );
  const text = sourceText(story);
  return { words: wordsOf(text).join(" "), topics: topicsOf([text, ...records].join(" ")) };
}

function complaint(name: string, marked: string, support: Support): string | undefined {
  const misconduct = misconductOf(marked);
  if (misconduct && shareIn(topicsOf(misconduct), support.topics) < 1)
    return `${name} is real, and the sources do not accuse them of this (“${misconduct}”).`;
  const speech = speechOf(marked);
  if (speech === undefined) return;
  const isSupported = hasQuotation(marked)
    ? support.words.includes(wordsOf(speech).join(" "))
    : shareIn(topicsOf(speech), support.topics) >= REPORTED_SUPPORT;
  if (!isSupported) return `${name} is real, and the sources do not have them saying this.`;
}

/** Each real name in a sentence, with the sentence as it reads when `NAME` takes that name's place. */
function readings(sentence: string, previous: string, names: RegExp): [name: string, marked: string][] {
  const found = [...sentence.matchAll(names)]
    .slice(0, MOST_NAMES_IN_A_SENTENCE)
    .map(({ 0: name, index }): [string, string] => [
      name,
      sentence.slice(0, index) + NAME + sentence.slice(index + name.length),
    ]);
  // After a sentence that opens with a real name, "he said" is that name speaking.
  const [subject] = previous.replace(/^[^a-z]{2,40}(?:, [\w. ]+)? — /, "").matchAll(names);
  if (subject?.index === 0 && hasQuotation(sentence))
    found.push([subject[0], sentence.replace(STAND_IN, NAME)]);
  return found;
}

export function findPinnedOnRealName(copy: Copy, { story }: Evidence): Objection[] {
  const text = copyText(copy);
  // Tags are all lower case, which would make every name look like an ordinary word.
  const names = realNamePattern(story, copyText({ ...copy, tags: [] }));
  const support = supportIn(story);
  return sentencesOf(text).flatMap((passage, at, sentences) => {
    // Saying where the real story came from puts no words in the outlet's mouth.
    const plain = passage.replace(/[*_§]/g, "").replace(`ccording to ${story.source.outlet}`, "");
    const [reason] = readings(plain, sentences[at - 1] ?? "", names).flatMap(
      ([name, marked]) => complaint(name, marked, support) ?? [],
    );
    return reason ? [{ passage, reason }] : [];
  });
}
