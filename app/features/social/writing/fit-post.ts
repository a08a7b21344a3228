import { shorten } from "~/features/sources/shorten";
import type { Measure } from "../length";
import { inert } from "../markup";

const LABEL = "[Satire]";

/** What a post must fit into, and what goes with its words. */
export type Frame = { limit: number; measure: Measure; link: string | null; hashtags: string[] };

function assemble(words: string, hashtags: string[], link: string | null): string {
  const tags = hashtags.map((tag) => `#${tag}`).join(" ");
  const foot = [link, tags].filter(Boolean).join(" ");
  return `${LABEL} ${inert(words)}\n\n${foot}`.trim();
}

/**
 * The first of `wordings` that fits, labelled and with its link. Hashtags give way before words do, and if
 * nothing fits the last wording is cut short. The label and the link always stay.
 */
export function fitPost(wordings: string[], { limit, measure, link, hashtags }: Frame): string {
  const fits = (post: string): boolean => measure(post) <= limit;
  for (const words of wordings) {
    for (let kept = hashtags.length; kept >= 0; kept--) {
      const post = assemble(words, hashtags.slice(0, kept), link);
      if (fits(post)) return post;
    }
  }
  const last = wordings.at(-1) ?? "";
  for (let length = last.length - 1; length > 1; length = Math.floor(length * 0.95)) {
    const post = assemble(shorten(last, length), [], link);
    if (fits(post)) return post;
  }
  return assemble("", [], link);
}

/** How many characters are left for words. */
export function roomIn({ limit, measure, link, hashtags }: Frame): number {
  return limit - measure(assemble("", hashtags, link));
}
