import { type Random, shuffled } from "~/platform/random";
import type { RealHeadline } from "../tables";
import { distance, soundsPromotional } from "./house-style";
import { ROUND_LENGTH } from "./score";

export const EACH_KIND = ROUND_LENGTH / 2;

// In the units of `distance`. A repeat is worse than any mismatch.
const REPEAT_COST = 1000;
const PROMOTION_COST = 60;
const SAME_OUTLET_COST = 15;

/** `headline` is in house style. `plays` counts the recent rounds that it was in. */
type Candidate = { headline: string; plays: number };
export type OurCandidate = Candidate & { articleId: number };
export type RealCandidate = Candidate & { real: RealHeadline };

export function freshestFirst<Item extends Candidate>(candidates: Item[], random: Random): Item[] {
  const distinct = new Map(candidates.map((candidate) => [candidate.headline, candidate]));
  return shuffled([...distinct.values()], random).sort((one, other) => one.plays - other.plays);
}

/** Five of ours, each with the real headline that looks most like it, in any order. Null if there are too few. */
export function drawRound(
  pools: { ours: OurCandidate[]; real: RealCandidate[] },
  random: Random,
): (OurCandidate | RealCandidate)[] | null {
  const reported = new Set(pools.real.map(({ headline }) => headline));
  const invented = pools.ours.filter(({ headline }) => !reported.has(headline));
  const ours = freshestFirst(invented, random).slice(0, EACH_KIND);
  const spare = freshestFirst(pools.real, random);
  const matches: RealCandidate[] = [];

  for (const { headline } of ours) {
    const costs = spare.map(
      (candidate) =>
        distance(headline, candidate.headline) +
        (soundsPromotional(candidate.headline, candidate.real.outlet) ? PROMOTION_COST : 0) +
        candidate.plays * REPEAT_COST +
        matches.filter(({ real }) => real.outlet === candidate.real.outlet).length * SAME_OUTLET_COST,
    );
    matches.push(...spare.splice(costs.indexOf(Math.min(...costs)), 1));
  }
  return matches.length === EACH_KIND ? shuffled([...ours, ...matches], random) : null;
}
