import { and, desc, eq, isNotNull, lt } from "drizzle-orm";
import { type Actor, audit } from "~/features/auth/audit.server";
import { db, type Statement, write } from "~/platform/db/database.server";
import type { Page, Paging } from "~/platform/input";
import { DAY } from "~/platform/time";
import { requireArticle } from "./find-article.server";
import { pruneOrphanedImages } from "./images.server";
import { type Article, articles } from "./tables";
import { TRASH_DAYS } from "./trash-days";

const isInTrash = isNotNull(articles.deletedAt);

export type TrashRow = Pick<Article, "id" | "title" | "author" | "status" | "deletedAt">;

export async function listTrash({ limit, offset }: Paging): Promise<Page<TrashRow>> {
  const { id, title, author, status, deletedAt } = articles;
  const rows = await db
    .select({ id, title, author, status, deletedAt })
    .from(articles)
    .where(isInTrash)
    .orderBy(desc(deletedAt), desc(id))
    .limit(limit)
    .offset(offset);
  return { rows, total: await db.$count(articles, isInTrash) };
}

/** Deletes an article in the trash for good, with its revisions and counts. */
export async function purgeArticle(id: number, actor: Actor): Promise<void> {
  const isThisArticle = and(eq(articles.id, id), isInTrash);
  const { title } = await requireArticle(isThisArticle);
  await write(audit(actor, "deleted for good", title), db.delete(articles).where(isThisArticle));
}

/** Deletes what has outstayed the trash, and the images that nothing uses. */
export function pruneArticles(now: Date): Statement[] {
  const isExpired = lt(articles.deletedAt, new Date(now.getTime() - TRASH_DAYS * DAY));
  return [db.delete(articles).where(isExpired), pruneOrphanedImages(now)];
}
