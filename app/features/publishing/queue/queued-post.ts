/** A post in the queue, as the API and the timeline show it. */
export type QueuedPost = {
  id: number;
  scheduledFor: Date;
  /** The id is null for a guest, or an editor's own article. */
  ghostWriter: { id: number | null; name: string };
  sourceType: "cve" | "news";
  sourceTitle: string;
  /** The source's title until the story is written. */
  title: string;
  articleId: number | null;
  bypasses: boolean;
  byAutopilot: boolean;
  state: "writing" | "failed" | "held" | "disabled" | "ready";
  /** Why it is in that state, or why a ready post that is due has not gone out. */
  reason: string | null;
};
