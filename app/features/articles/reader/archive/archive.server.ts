import { and, asc, eq, gte, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { db } from "~/platform/db/database.server";
import { PageNumber, SearchTerm, text } from "~/platform/input";
import { DAY } from "~/platform/time";
import { matchesSearch } from "../../search.server";
import { articles, isPublic } from "../../tables";
import { cardsOf, NEWEST_FIRST } from "../cards.server";
import type { ArticleCard } from "../reader-article";
import { type ArchiveFilters, DATE_RANGES } from "./archive-filters";

const PAGE_SIZE = 20;

const choice = text("A filter", 200).catch("");

export const ArchiveQuery = z.object({
  search: SearchTerm,
  author: choice,
  category: choice,
  tag: choice,
  date: z.enum(["all", "week", "month", "3months", "year"]).catch("all"),
  sort: z.enum(["latest", "oldest", "title", "author"]).catch("latest"),
  page: PageNumber,
});

const ORDERS: Record<ArchiveFilters["sort"], SQL[]> = {
  latest: NEWEST_FIRST,
  oldest: [asc(articles.publishedAt), asc(articles.id)],
  title: [sql`ltrim(${articles.title}, '"''“‘') collate nocase`, ...NEWEST_FIRST],
  author: [sql`${articles.author} collate nocase`, ...NEWEST_FIRST],
};

function matching({ search, author, category, tag, date }: ArchiveFilters): SQL | undefined {
  const { days } = DATE_RANGES[date];
  return and(
    search ? matchesSearch(search) : undefined,
    author ? eq(articles.author, author) : undefined,
    category ? eq(articles.category, category) : undefined,
    tag ? sql`exists (select 1 from json_each(${articles.tags}) where value = ${tag})` : undefined,
    days ? gte(articles.publishedAt, new Date(Date.now() - days * DAY)) : undefined,
  );
}

/** The chosen value stays on offer even when no article has it, so that the form shows what is filtering. */
async function choices(
  column: typeof articles.author | typeof articles.category,
  chosen: string,
): Promise<string[]> {
  // Steps along the index from one value to the next, where DISTINCT would read every article.
  const rows = await db.all<{ value: string | null }>(sql`
    with recursive seen(value) as (
      select ''
      union all
      select (select min(${column}) from ${articles} where ${isPublic} and ${column} > value) from seen where value is not null
    )
    select value from seen`);
  const values = new Set([...rows.map(({ value }) => value ?? ""), chosen].filter(Boolean));
  return [...values].sort((a, b) => a.localeCompare(b, "en"));
}

type Archive = {
  filters: ArchiveFilters;
  cards: ArticleCard[];
  found: number;
  total: number;
  page: number;
  pageCount: number;
  authors: string[];
  categories: string[];
};

/** A page past the end is the last page. */
export async function readArchive({
  page: asked,
  ...filters
}: z.infer<typeof ArchiveQuery>): Promise<Archive> {
  const where = matching(filters);
  const total = await db.$count(articles, isPublic);
  const found = where ? await db.$count(articles, and(isPublic, where)) : total;
  const pageCount = Math.max(1, Math.ceil(found / PAGE_SIZE));
  const page = Math.min(asked, pageCount);
  const ids =
    found === 0
      ? []
      : await db
          .select({ id: articles.id })
          .from(articles)
          .where(and(isPublic, where))
          .orderBy(...ORDERS[filters.sort])
          .limit(PAGE_SIZE)
          .offset((page - 1) * PAGE_SIZE);
  return {
    filters,
    found,
    page,
    pageCount,
    cards: await cardsOf(ids),
    total,
    authors: await choices(articles.author, filters.author),
    categories: await choices(articles.category, filters.category),
  };
}
