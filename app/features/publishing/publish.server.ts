import { and, eq, exists, isNull, sql } from "drizzle-orm";
import { articles } from "~/features/articles/tables";
import { type Actor, audit } from "~/features/auth/audit.server";
import { db, write } from "~/platform/db/database.server";

/** The one function that publishes. False if the article was no longer a draft. */
export async function publishArticle(id: number, actor: Actor): Promise<boolean> {
  const now = new Date();
  const isDraft = and(eq(articles.id, id), eq(articles.status, "draft"), isNull(articles.deletedAt));
  const title = db.select({ title: articles.title }).from(articles).where(isDraft);
  const [, { rowsAffected }] = await write(
    audit(actor, "published", sql`${title}`, exists(title)),
    db.update(articles).set({ status: "published", publishedAt: now, updatedAt: now }).where(isDraft),
  );
  return rowsAffected > 0;
}
