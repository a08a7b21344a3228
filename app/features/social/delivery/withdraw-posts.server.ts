import { and, eq, isNull, ne, type SQL } from "drizzle-orm";
import { db, type Statement } from "~/platform/db/database.server";
import { socialPosts } from "../tables";

/** Deletes an article's posts that have not been handed to a network. Their jobs then find nothing to send. */
export function withdrawUnsentPosts(articleId: number, when: SQL): Statement {
  const isUnsent = and(eq(socialPosts.status, "pending"), isNull(socialPosts.doubtSince));
  return db.delete(socialPosts).where(and(eq(socialPosts.articleId, articleId), isUnsent, when));
}

/** After a withdrawal: the posts that are, or may be, on a network. */
export async function countPostsBeyondRecall(articleId: number): Promise<number> {
  return await db.$count(
    socialPosts,
    and(eq(socialPosts.articleId, articleId), ne(socialPosts.status, "failed")),
  );
}
