import type { CheckName, Finding, Objection } from "../finding";
import { findCopying } from "./copied";
import type { Copy, Evidence } from "./copy";
import { findNonArticle } from "./not-an-article";
import { findPinnedOnRealName } from "./pinned-on-real-name";
import { findPlantedInstructions } from "./planted";
import { findSensitiveStory } from "./sensitive";
import { findUnsourcedFacts } from "./unsourced";

type Check = {
  name: CheckName;
  find(copy: Copy, evidence: Evidence): Objection[];
  /** Whether it can judge a headline that has no article yet. */
  readsHeadlines: boolean;
};

const CHECKS: Check[] = [
  { name: "real-name", find: findPinnedOnRealName, readsHeadlines: true },
  { name: "unsourced", find: findUnsourcedFacts, readsHeadlines: true },
  { name: "sensitive", find: findSensitiveStory, readsHeadlines: false },
  { name: "not-an-article", find: findNonArticle, readsHeadlines: false },
  { name: "copied", find: findCopying, readsHeadlines: false },
  { name: "planted", find: findPlantedInstructions, readsHeadlines: false },
];

/** More of one kind tell the editor nothing new. */
const MOST_PER_CHECK = 8;

/** Everything that code can find wrong with a draft. Any finding holds it. */
export function checkCopy(copy: Copy, evidence: Evidence): Finding[] {
  return CHECKS.flatMap(({ name, find }) =>
    find(copy, evidence)
      .slice(0, MOST_PER_CHECK)
      .map((objection) => ({ check: name, ...objection })),
  );
}

/** Such a finding is found again, or not, whenever `checkCopy` runs. */
export function isFromCode({ check }: Finding): boolean {
  return CHECKS.some(({ name }) => name === check);
}

export function isHeadlineSafe(title: string, evidence: Evidence): boolean {
  const copy = { title, excerpt: "", content: "", satiricalTake: "", tags: [] };
  return CHECKS.every(({ find, readsHeadlines }) => !readsHeadlines || find(copy, evidence).length === 0);
}
