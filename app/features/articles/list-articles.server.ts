import { setImmediate } from "node:timers/promises";
import { and, desc, eq, inArray, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Actor } from "~/features/auth/audit.server";
import { db } from "~/platform/db/database.server";
import { blankOr, type Page, Paging, SearchTerm } from "~/platform/input";
import { Status } from "./article-input";
import { type ArticleJson, articleJson } from "./article-json.server";
import { isOutsideTrash, visibleTo } from "./find-article.server";
import { matchesSearch, matchesTitleOrSlug } from "./search.server";
import { type Article, articles } from "./tables";

const RENDERED_AT_ONCE = 50;
const RECENT_PAGE_SIZE = 30;

export const ArticleFilter = z.object({
  status: z.preprocess((value) => (value === "all" ? undefined : value), blankOr(Status)).optional(),
  search: SearchTerm,
});
type ArticleFilter = z.infer<typeof ArticleFilter>;

export const ArticleQuery = ArticleFilter.extend(Paging.shape);

/** Each order has its index. A published article always has a date of publication. */
function newestFirst(status: Article["status"] | undefined): SQL[] {
  const date =
    status === "published"
      ? articles.publishedAt
      : sql`coalesce(${articles.publishedAt}, ${articles.createdAt})`;
  return [desc(date), desc(articles.id)];
}

/** For the API: whole articles, read and rendered in slices so that a long list holds up no one. */
export async function listArticles(
  { status, search, limit, offset }: ArticleFilter & Paging,
  admin: Actor | undefined,
): Promise<Page<ArticleJson>> {
  const where = and(visibleTo(admin), status && eq(articles.status, status), matchesSearch(search));
  const order = newestFirst(admin ? status : "published");
  const found = await db
    .select({ id: articles.id })
    .from(articles)
    .where(where)
    .orderBy(...order)
    .limit(limit)
    .offset(offset);

  const rows: ArticleJson[] = [];
  for (let start = 0; start < found.length; start += RENDERED_AT_ONCE) {
    if (start > 0) await setImmediate();
    const ids = found.slice(start, start + RENDERED_AT_ONCE).map(({ id }) => id);
    const slice = await db.select().from(articles).where(inArray(articles.id, ids));
    slice.sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
    rows.push(...slice.map(articleJson));
  }
  const isWhole = offset === 0 && found.length < limit;
  return { rows, total: isWhole ? found.length : await db.$count(articles, where) };
}

export type RecentArticle = Pick<
  Article,
  "id" | "title" | "author" | "status" | "views" | "publishedAt" | "createdAt"
>;

type RecentPage = Page<RecentArticle> & { page: number; pageCount: number };

/** For the Overview, whose search matches the title or slug. A page past the end is the last one. */
export async function listRecentArticles(query: ArticleFilter & { page: number }): Promise<RecentPage> {
  const { id, title, author, status, views, publishedAt, createdAt } = articles;
  const where = and(
    isOutsideTrash,
    query.status && eq(status, query.status),
    query.search ? matchesTitleOrSlug(query.search) : undefined,
  );
  const total = await db.$count(articles, where);
  const pageCount = Math.max(1, Math.ceil(total / RECENT_PAGE_SIZE));
  const page = Math.min(query.page, pageCount);
  const rows = await db
    .select({ id, title, author, status, views, publishedAt, createdAt })
    .from(articles)
    .where(where)
    .orderBy(...newestFirst(query.status))
    .limit(RECENT_PAGE_SIZE)
    .offset((page - 1) * RECENT_PAGE_SIZE);
  return { rows, total, page, pageCount };
}
