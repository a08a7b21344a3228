import { z } from "zod";
import { FENCE_RULE, fence } from "~/features/ai/fence";
import type { Article } from "~/features/articles/tables";
import { shorten } from "~/platform/plain-text";
import type { Profile } from "../profile";
import { styleNamed } from "./styles";

export const PostReply = z.object({ posts: z.array(z.string()) });

/** A long limit is no reason for a long post. */
const MOST_CHARACTERS = 600;

export function postInstructions(network: string, profile: Profile, room: number): string {
  return `You write the ${network} post that sends readers to an article in a satirical security newspaper. \
You write as the fictional columnist in <writer>.

The style: ${styleNamed(profile.postingStyle).direction}

Write three different posts, the funniest first. Each has at most ${Math.min(room, MOST_CHARACTERS)} characters, \
names what the article is about, makes sense to someone who has not read it, and ends on its joke. Do not \
explain the joke or ask anyone to click.

Take everything from <article>. Add no names, numbers, CVE ids or scores of your own. Pin no quotation or \
misconduct on a real person or organisation, and never mock victims.

Plain text only. Leave out links, hashtags, @mentions and the word "satire": the paper adds its own.

${FENCE_RULE}`;
}

export function postMaterial({ title, excerpt, content, author }: Article, { bio }: Profile): string {
  return [
    fence("writer", { name: author, bio }),
    fence("article", { title, excerpt, text: shorten(content, 4000) }),
  ].join("\n\n");
}
