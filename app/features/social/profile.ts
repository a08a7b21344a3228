import { z } from "zod";
import type { Writer } from "~/features/writers/tables";
import { requiredText, text } from "~/platform/input";
import { STYLE_NAMES } from "./writing/styles";

export type Profile = Pick<Writer, "handle" | "bio" | "postingStyle" | "hashtags">;

const MOST_HASHTAGS = 5;

const Hashtags = text("Hashtags", 300)
  .transform((typed) => [...new Set(typed.split(/[\s,#]+/).filter(Boolean))])
  .refine((tags) => tags.length <= MOST_HASHTAGS, `Give at most ${MOST_HASHTAGS} hashtags`)
  .refine(
    (tags) => tags.every((tag) => /^(?=\d*\p{L})[\p{L}\p{M}\p{N}]{1,40}$/u.test(tag)),
    "A hashtag is a word of up to 40 letters and digits",
  );

export const ProfileForm = z.object({
  handle: requiredText("Handle", 40)
    .overwrite((handle) => handle.replace(/^@/, ""))
    .regex(/^[\p{L}\p{M}\p{N}_.-]+$/u, "A handle has only letters, digits, dots, dashes and underscores"),
  bio: text("Bio", 300),
  postingStyle: z.enum(STYLE_NAMES, "Choose one of the listed posting styles"),
  hashtags: Hashtags,
});

/** A new ghost writer, or a guest, has a profile before anyone fills one in. */
export function profileOf(name: string, writer?: Profile): Profile {
  return {
    handle:
      writer?.handle ||
      name
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]/gu, "")
        .slice(0, 40) ||
      "staff",
    bio: writer?.bio ?? "",
    postingStyle: writer?.postingStyle || (STYLE_NAMES[0] ?? ""),
    hashtags: writer?.hashtags ?? [],
  };
}
