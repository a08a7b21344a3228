import { and, desc, eq, exists, isNotNull, notExists, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type Actor, audit } from "~/features/auth/audit.server";
import { db, type Statement, write } from "~/platform/db/database.server";
import { blankOr, flag, type Page, type Paging, requiredText, WebUrl } from "~/platform/input";
import { oneLine } from "~/platform/plain-text";
import { found, refuseField } from "~/platform/refusal";
import { type Feed, feeds, headlines } from "../tables";
import { discoverFeed } from "./discover.server";
import { feedName, NAME_LENGTH } from "./feed-name";

const Name = requiredText("Name", NAME_LENGTH).overwrite(oneLine);

/** People type a site as "example.com". */
const Address = z.preprocess(
  (typed) =>
    typeof typed === "string"
      ? typed.trim().replace(/^(?=[\w-]+(\.[\w-]+)+(:\d+)?(\/|$))/, "https://")
      : typed,
  WebUrl.transform((url) => new URL(url).href),
);

export const NewFeed = z.object({ url: Address, name: blankOr(Name) });

export const FeedChange = z
  .object({ name: Name.optional(), isPaused: flag("isPaused").optional() })
  .refine((change) => Object.keys(change).length > 0, "Send a name or isPaused");

export type FeedSummary = Omit<Feed, "etag" | "lastModified" | "needsName" | "fromEnvironment">;

function summarise(feed: Feed): FeedSummary {
  const { etag, lastModified, needsName, fromEnvironment, ...shown } = feed;
  return shown;
}

const VIEWS = {
  all: undefined,
  failing: and(isNotNull(feeds.failingSince), eq(feeds.isPaused, false)),
  paused: eq(feeds.isPaused, true),
};
export type FeedView = keyof typeof VIEWS;
export const FeedView = z.enum(["all", "failing", "paused"]).catch("all");

export async function listFeeds(
  { limit, offset }: Paging,
  view: FeedView = "all",
): Promise<Page<FeedSummary>> {
  const rows = await db
    .select()
    .from(feeds)
    .where(VIEWS[view])
    .orderBy(desc(feeds.id))
    .limit(limit)
    .offset(offset);
  return { rows: rows.map(summarise), total: await db.$count(feeds, VIEWS[view]) };
}

export async function countFeeds(): Promise<Record<FeedView, number>> {
  const count = (view: FeedView): Promise<number> => db.$count(feeds, VIEWS[view]);
  return { all: await count("all"), failing: await count("failing"), paused: await count("paused") };
}

const feedsWhere = (where: SQL) => db.select({ name: feeds.name }).from(feeds).where(where);

/** Stores the feed that the address is or leads to. Its headlines come with its first poll. */
export async function addFeed(input: z.infer<typeof NewFeed>, actor: Actor): Promise<FeedSummary> {
  const { url, feed, problem } = await discoverFeed(input.url);
  const name = input.name ?? feedName(feed ?? { title: "", siteUrl: null }, url);
  const now = new Date();
  const health = { checkedAt: now, failingSince: problem ? now : null, lastError: problem };
  const [[twin], , [added]] = await write(
    feedsWhere(eq(feeds.url, url)),
    audit(actor, "added the feed", name, notExists(feedsWhere(eq(feeds.url, url)))),
    db
      .insert(feeds)
      .values({ url, name, needsName: !input.name && !feed, siteUrl: feed?.siteUrl, ...health })
      .onConflictDoNothing()
      .returning(),
  );
  if (!added) throw refuseField("url", `That feed is already here, as "${twin?.name}"`, 409);
  return summarise(added);
}

function auditFeed(actor: Actor, action: string, id: number): Statement {
  const feed = feedsWhere(eq(feeds.id, id));
  return audit(actor, action, sql`${feed}`, exists(feed));
}

/** Renames, pauses or resumes. A feed's headlines take its new name. */
export async function changeFeed(
  id: number,
  change: z.infer<typeof FeedChange>,
  actor: Actor,
): Promise<FeedSummary> {
  const { name, isPaused } = change;
  const renaming = (source: string): Statement[] => [
    auditFeed(actor, "renamed the feed", id),
    db.update(headlines).set({ source }).where(eq(headlines.feedId, id)),
  ];
  const [[feed]] = await write(
    db
      .update(feeds)
      .set({ name, isPaused, needsName: name ? false : undefined })
      .where(eq(feeds.id, id))
      .returning(),
    ...(name ? renaming(name) : []),
    ...(isPaused === undefined
      ? []
      : [auditFeed(actor, isPaused ? "paused the feed" : "resumed the feed", id)]),
  );
  return summarise(found(feed, "Feed"));
}

/** Its headlines stay. */
export async function removeFeed(id: number, actor: Actor): Promise<FeedSummary> {
  const [, [feed]] = await write(
    auditFeed(actor, "removed the feed", id),
    db.delete(feeds).where(eq(feeds.id, id)).returning(),
  );
  return summarise(found(feed, "Feed"));
}
