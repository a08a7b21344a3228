/** What each check is called at the review desk. */
export const CHECK_LABELS = {
  "real-name": "Pinned on a real name",
  unsourced: "Not in the sources",
  sensitive: "Sensitive story",
  "not-an-article": "Not an article",
  copied: "Copied",
  planted: "Instructions in the source",
  moderation: "Provider's moderation",
  editor: "Editor pass",
} as const;

export type CheckName = keyof typeof CHECK_LABELS;

export type Objection = {
  /** An exact slice of the draft, or of the source where the story itself is the trouble. */
  passage: string;
  reason: string;
};

export type Finding = Objection & { check: CheckName };

/** No wording changes what a story is about or what its source tried, so a rewrite would be wasted. */
export function canRewriteMend({ check }: Finding): boolean {
  return check !== "sensitive" && check !== "planted";
}
