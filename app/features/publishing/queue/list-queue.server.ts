import { and, eq, gte, inArray, type SQL, sql } from "drizzle-orm";
import { articles } from "~/features/articles/tables";
import { assignments, reports } from "~/features/newsroom/tables";
import { StorySource } from "~/features/sources/story";
import { writers } from "~/features/writers/tables";
import { db } from "~/platform/db/database.server";
import type { Page, Paging } from "~/platform/input";
import { jobs } from "~/platform/jobs/tables";
import { scheduledPosts } from "../tables";
import { isBeingRewritten, isWaiting } from "./conditions.server";
import { readObstacles } from "./obstacles.server";
import type { QueuedPost } from "./queued-post";

const source = sql<string | null>`coalesce(${assignments.source}, ${articles.sources} -> 0)`;

function sourceOf(stored: string | null): StorySource | null {
  return stored === null ? null : StorySource.parse(JSON.parse(stored));
}

/** What the waiting posts are about. */
export async function queuedSources(): Promise<StorySource[]> {
  const rows = await db
    .select({ source })
    .from(scheduledPosts)
    .leftJoin(assignments, eq(assignments.id, scheduledPosts.assignmentId))
    .leftJoin(articles, eq(articles.id, scheduledPosts.articleId))
    .where(isWaiting);
  return rows.flatMap((row) => sourceOf(row.source) ?? []);
}

/** The waiting posts, soonest first. */
export async function listQueue({ limit, offset }: Paging, only?: SQL): Promise<Page<QueuedPost>> {
  const where = and(isWaiting, only);
  const rows = await db
    .select({
      post: scheduledPosts,
      writer: writers,
      source,
      title: articles.title,
      status: articles.status,
      byline: sql<string>`coalesce(${articles.author}, ${assignments.voice} ->> 'name')`,
      jobState: jobs.state,
      error: sql<string | null>`coalesce(${assignments.failure}, ${jobs.lastError})`,
      isSentBack: isBeingRewritten(articles.id),
      held: reports.held,
      findings: reports.findings,
    })
    .from(scheduledPosts)
    .leftJoin(writers, eq(writers.id, scheduledPosts.writerId))
    .leftJoin(assignments, eq(assignments.id, scheduledPosts.assignmentId))
    .leftJoin(jobs, eq(jobs.key, scheduledPosts.assignmentId))
    .leftJoin(articles, eq(articles.id, scheduledPosts.articleId))
    .leftJoin(reports, eq(reports.articleId, scheduledPosts.articleId))
    .where(where)
    .orderBy(scheduledPosts.scheduledFor, scheduledPosts.id)
    .limit(limit)
    .offset(offset);
  const obstacleTo = await readObstacles(Date.now());

  function stateOf(row: (typeof rows)[number]): Pick<QueuedPost, "state" | "reason"> {
    if (row.post.articleId === null) {
      const isUnderWay = row.jobState === "pending" || row.jobState === "running";
      return { state: isUnderWay ? "writing" : "failed", reason: row.error };
    }
    if (row.status === "disabled")
      return { state: "disabled", reason: "It goes out once it is enabled again." };
    if (row.isSentBack) return { state: "writing", reason: "It was sent back for a rewrite." };
    if (row.held)
      return { state: "held", reason: row.findings?.[0]?.reason ?? "It waits for you to read it again." };
    return { state: "ready", reason: obstacleTo(row.post, row.writer) };
  }

  const posts = rows.map((row): QueuedPost => {
    const { id, scheduledFor, articleId, writerId, bypasses, byAutopilot } = row.post;
    const about = sourceOf(row.source);
    const sourceTitle = about?.title ?? row.title ?? "";
    return {
      id,
      scheduledFor,
      ghostWriter: { id: writerId, name: row.byline },
      sourceType: about?.kind === "cve" ? "cve" : "news",
      sourceTitle,
      title: row.title ?? sourceTitle,
      articleId,
      bypasses,
      byAutopilot,
      ...stateOf(row),
    };
  });
  return { rows: posts, total: await db.$count(scheduledPosts, where) };
}

/** Which of these articles wait in the queue. */
export async function scheduledAmong(articleIds: number[]): Promise<number[]> {
  const rows = await db
    .select({ articleId: scheduledPosts.articleId })
    .from(scheduledPosts)
    .where(and(isWaiting, inArray(scheduledPosts.articleId, articleIds)));
  return rows.flatMap(({ articleId }) => articleId ?? []);
}

/** The first post that is not overdue, on whichever page it is. */
export async function readNextUpId(now: number): Promise<number | null> {
  const [next] = await db
    .select({ id: scheduledPosts.id })
    .from(scheduledPosts)
    .where(and(isWaiting, gte(scheduledPosts.scheduledFor, new Date(now))))
    .orderBy(scheduledPosts.scheduledFor, scheduledPosts.id)
    .limit(1);
  return next?.id ?? null;
}
