import { setImmediate } from "node:timers/promises";
import { and, desc, eq, exists, gt, lte, not, type SQL, sql } from "drizzle-orm";
import { articles } from "~/features/articles/tables";
import { WORKER } from "~/features/auth/audit.server";
import { isHeld } from "~/features/newsroom/reports.server";
import { readSettings } from "~/features/settings/settings.server";
import { writers } from "~/features/writers/tables";
import { db } from "~/platform/db/database.server";
import { MINUTE } from "~/platform/time";
import { publishArticle } from "../publish.server";
import { type ScheduledPost, scheduledPosts } from "../tables";
import { isBeingRewritten, isUrgentCve, isWaiting } from "./conditions.server";
import { readObstacles } from "./obstacles.server";

function anyPost(which: SQL | undefined): SQL {
  return exists(db.select({ id: scheduledPosts.id }).from(scheduledPosts).where(which));
}

/**
 * What another worker or an editor may have changed since the post was read. Any other queued
 * publication in between breaks the gap, so this also keeps the reading of the caps true.
 */
function isStillItsTurn(post: ScheduledPost, articleId: number, gapStart: Date): SQL | undefined {
  const { id, scheduledFor, bypasses, publishedAt } = scheduledPosts;
  const unmoved = anyPost(and(eq(id, post.id), isWaiting, eq(scheduledFor, post.scheduledFor)));
  return and(
    unmoved,
    not(isBeingRewritten(articleId)),
    post.bypasses ? undefined : not(anyPost(and(gt(publishedAt, gapStart), eq(bypasses, false)))),
  );
}

/** Publishes one due post, if any may go out. A post that cannot never holds up those behind it. */
async function publishNext(): Promise<boolean> {
  const now = Date.now();
  const due = await db
    .select({ post: scheduledPosts, articleId: articles.id, writer: writers })
    .from(scheduledPosts)
    .innerJoin(articles, eq(articles.id, scheduledPosts.articleId))
    .leftJoin(writers, eq(writers.id, scheduledPosts.writerId))
    .where(
      and(
        isWaiting,
        lte(scheduledPosts.scheduledFor, new Date(now)),
        eq(articles.status, "draft"),
        not(isHeld(articles.id)),
        not(isBeingRewritten(articles.id)),
      ),
    )
    .orderBy(
      desc(scheduledPosts.bypasses),
      desc(sql`${scheduledPosts.byAutopilot} and ${isUrgentCve(articles.id)}`),
      scheduledPosts.scheduledFor,
      scheduledPosts.id,
    );
  if (due.length === 0) return false;

  const obstacleTo = await readObstacles(now);
  const next = due.find(({ post, writer }) => obstacleTo(post, writer) === null);
  if (!next) return false;
  const gapStart = new Date(now - (await readSettings()).postingFrequencyMinutes * MINUTE);
  return publishArticle(next.articleId, WORKER, {
    unattended: isStillItsTurn(next.post, next.articleId, gapStart),
  });
}

export async function publishDuePosts(): Promise<void> {
  while (await publishNext()) await setImmediate();
}
