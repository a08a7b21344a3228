import { and, eq, exists, isNull, not, type SQL, sql } from "drizzle-orm";
import { articles, isPublic } from "~/features/articles/tables";
import { type Actor, audit } from "~/features/auth/audit.server";
import { isHeld, releaseHold } from "~/features/newsroom/reports.server";
import { autoPostStatements } from "~/features/social/delivery/auto-post.server";
import { db, write } from "~/platform/db/database.server";
import { isWaiting, restoreHold } from "./queue/conditions.server";
import { scheduledPosts } from "./tables";

type Publication = {
  /** The date that readers see. Now, unless given. */
  publishedAt?: Date;
  /** Given by the queue: what must still hold when the batch runs. Without it, a person is publishing. */
  unattended?: SQL;
};

/** The one function that publishes. False if the article was no longer a draft that may go out. */
export async function publishArticle(id: number, actor: Actor, how: Publication = {}): Promise<boolean> {
  const now = new Date();
  const { publishedAt = now, unattended } = how;
  const mayGoOut = and(
    eq(articles.id, id),
    eq(articles.status, "draft"),
    isNull(articles.deletedAt),
    unattended && and(unattended, not(isHeld(id))),
  );
  const title = db.select({ title: articles.title }).from(articles).where(mayGoOut);
  const goesOut = exists(title);
  const isOut = exists(
    db
      .select({ id: articles.id })
      .from(articles)
      .where(and(eq(articles.id, id), isPublic)),
  );
  const itsPost = and(eq(scheduledPosts.articleId, id), isWaiting, isOut);

  const [going] = await write(
    title,
    audit(actor, "published", sql`${title}`, goesOut),
    releaseHold(id, goesOut),
    ...(await autoPostStatements(id, goesOut)),
    db.update(articles).set({ status: "published", publishedAt, updatedAt: now }).where(mayGoOut),
    // Only the queue's own publications count against the gap and the caps.
    unattended
      ? db.update(scheduledPosts).set({ publishedAt: now }).where(itsPost)
      : db.delete(scheduledPosts).where(itsPost),
  );
  return going.length > 0;
}

/** Takes an article back to the desk, held again if the checks had held it. False if it was not published. */
export async function unpublishArticle(id: number, actor: Actor): Promise<boolean> {
  const isOut = and(eq(articles.id, id), isPublic);
  const title = db.select({ title: articles.title }).from(articles).where(isOut);
  const [, , { rowsAffected }] = await write(
    audit(actor, "unpublished", sql`${title}`, exists(title)),
    restoreHold(id, exists(title)),
    db.update(articles).set({ status: "draft", publishedAt: null, updatedAt: new Date() }).where(isOut),
  );
  return rowsAffected > 0;
}
