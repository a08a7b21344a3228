import { eq } from "drizzle-orm";
import { insertArticle, type NewArticle } from "~/features/articles/insert-article.server";
import { articles } from "~/features/articles/tables";
import { db, write } from "~/platform/db/database.server";

/** Stores an article, published unless `fields` says otherwise, and returns its row. */
export async function addArticle(fields: Partial<NewArticle> = {}) {
  const status = fields.status ?? "published";
  const { key, statement } = insertArticle({
    title: "Printer Granted Domain Admin After Asking Nicely",
    content: "LOWER SUBNET, Ohio — The printer thanked the committee.\n\nIt then jammed.",
    author: "Marjorie Null",
    category: "corporate",
    origin: "editor",
    status,
    publishedAt: status === "draft" ? null : new Date(),
    ...fields,
  });
  const [, [article]] = await write(statement, db.select().from(articles).where(eq(articles.key, key)));
  return article;
}
