import { z } from "zod";

/** The picture choice that keeps the article's uploaded image. Any other is a cover's variant. */
export const KEEP_IMAGE = "image";

/** Everything in the editor's form, as text. */
export const EditorValues = z.object({
  title: z.string(),
  excerpt: z.string(),
  content: z.string(),
  satiricalTake: z.string(),
  author: z.string(),
  category: z.string(),
  tags: z.string(),
  picture: z.string(),
  summary: z.string(),
  impact: z.string(),
  securityLessons: z.string(),
  preventionMeasures: z.string(),
  stickerCandidate: z.string(),
  stickerTags: z.string(),
  /** The version of the article that this text started from. */
  version: z.string(),
  /** A digest of the Reality Check's fields as they were loaded, which tells whether the editor changed them. */
  checkDigest: z.string(),
  /** Names this sitting. A save sends it back, so the browser can drop its own copy. */
  ticket: z.string(),
});
export type EditorValues = z.infer<typeof EditorValues>;

/** The first value under each name, from a form or from what a refusal hands back. */
export function editorValues(read: (name: string) => unknown): EditorValues {
  const entries = EditorValues.keyof().options.map((name) => {
    const [value] = [read(name)].flat();
    return [name, typeof value === "string" ? value.replaceAll("\r\n", "\n") : ""];
  });
  return EditorValues.parse(Object.fromEntries(entries));
}
