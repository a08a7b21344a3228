import type { Story } from "~/features/sources/story";
import type { Incident } from "~/features/sources/story-kind";

export type Sticker = { stickerCandidate: boolean; stickerTags: string[] };

/** Longer than this, a headline cannot be read on a laptop lid. */
const LONGEST_HEADLINE = 80;
const MOST_TAGS = 3;

/** Stories whose butt is the technology or the industry. A victim's bad day is not merchandise. */
const FAIR_GAME: Incident[] = ["ai", "business"];

export function toStickerTags(words: string[]): string[] {
  const tags = words.map((word) => (word.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("-"));
  return [...new Set(tags.filter(Boolean))].slice(0, MOST_TAGS);
}

/** A sticker needs a short headline, and a notorious flaw or a target that is fair game. */
export function judgeSticker(
  article: { title: string; tags: string[]; category: string },
  about: { story: Story; incident: Incident } | null,
): Sticker {
  const isNotorious =
    about?.incident === "vulnerability" &&
    about.story.cves.some((cve) => cve.knownExploited || (cve.severity ?? 0) >= 9);
  const isFairGame = about !== null && FAIR_GAME.includes(about.incident);
  const stickerCandidate = article.title.length <= LONGEST_HEADLINE && (isNotorious || isFairGame);
  const stickerTags = stickerCandidate ? toStickerTags([...article.tags, article.category]) : [];
  return { stickerCandidate, stickerTags };
}
