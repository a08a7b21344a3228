import { and, desc, eq, inArray, ne, type SQL, sql } from "drizzle-orm";
import { db } from "~/platform/db/database.server";
import { imageUrlOf } from "../image-url";
import { articles, isPublic } from "../tables";
import type { ArticleCard } from "./reader-article";

const EXCERPT_FALLBACK_LENGTH = 150;
const MORE_STORIES = 4;

export const NEWEST_FIRST = [desc(articles.publishedAt), desc(articles.id)];

export type DatedCard = ArticleCard & { createdAt: Date };

/** Lists are ranked by id alone, on an index, and only the rows that are shown are read. In the order given. */
export async function cardsOf(ranked: { id: number }[]): Promise<DatedCard[]> {
  if (ranked.length === 0) return [];
  const ids = ranked.map(({ id }) => id);
  const { id, slug, title, author, category, coverVariant, imageId, views, publishedAt, createdAt } =
    articles;
  const excerpt = sql<string>`coalesce(
    nullif(${articles.excerpt}, ''), substr(${articles.content}, 1, ${EXCERPT_FALLBACK_LENGTH}) || '...'
  )`;
  const rows = await db
    .select({
      id,
      slug,
      title,
      excerpt,
      author,
      category,
      coverVariant,
      imageId,
      views,
      publishedAt,
      createdAt,
    })
    .from(articles)
    .where(inArray(articles.id, ids));
  return rows
    .map(({ imageId, publishedAt, ...row }) => ({
      ...row,
      imageUrl: imageUrlOf(imageId),
      date: publishedAt ?? row.createdAt,
    }))
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

export function newestIds(where: SQL | undefined, limit: number): Promise<{ id: number }[]> {
  return db
    .select({ id: articles.id })
    .from(articles)
    .where(where)
    .orderBy(...NEWEST_FIRST)
    .limit(limit);
}

/** Two from the article's own category where there are any, and then the newest. */
export async function listMoreStories({
  id,
  category,
}: {
  id: number;
  category: string;
}): Promise<ArticleCard[]> {
  const others = and(isPublic, ne(articles.id, id));
  const related = await newestIds(and(others, eq(articles.category, category)), MORE_STORIES / 2);
  const newest = await newestIds(others, MORE_STORIES);
  const distinct = new Map([...related, ...newest].map((row) => [row.id, row]));
  return cardsOf([...distinct.values()].slice(0, MORE_STORIES));
}
