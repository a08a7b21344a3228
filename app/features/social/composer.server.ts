import { and, desc, eq } from "drizzle-orm";
import { aiConnected } from "~/features/ai/provider.server";
import { matchesTitleOrSlug } from "~/features/articles/search.server";
import { articles, isPublic } from "~/features/articles/tables";
import { db } from "~/platform/db/database.server";
import { knownLength, readKeys } from "./accounts.server";
import { readDrafts } from "./drafts.server";
import { type LengthRule, loadMeasure } from "./length";
import { idOf, NETWORKS } from "./networks/networks.server";
import { latestPost } from "./posts.server";
import { type SocialPost, socialPosts } from "./tables";

const CHOICES = 50;

export type ComposerNetwork = {
  id: string;
  name: string;
  isConnected: boolean;
  linkInText: boolean;
  rule: LengthRule;
  text: string;
  /** Of `text`, for a page that cannot count by itself. */
  length: number;
  /** How this article's last post there stands. */
  status: SocialPost["status"] | null;
};

export type ComposerPage = {
  articles: { id: number; title: string }[];
  articleId: number | null;
  search: string;
  networks: ComposerNetwork[];
  hasModel: boolean;
};

async function readNetworks(articleId: number | null): Promise<ComposerNetwork[]> {
  const drafts = articleId ? await readDrafts(articleId) : {};
  return Promise.all(
    NETWORKS.map(async (network) => {
      const id = idOf(network);
      const rule = await knownLength(network);
      const post = articleId
        ? await latestPost(and(eq(socialPosts.articleId, articleId), eq(socialPosts.platform, id)))
        : undefined;
      const text = drafts[id] ?? post?.content ?? "";
      return {
        id,
        name: network.name,
        isConnected: (await readKeys(network)) !== null,
        linkInText: network.linkInText,
        rule,
        text,
        length: text ? (await loadMeasure(rule))(text) : 0,
        status: post?.status ?? null,
      };
    }),
  );
}

/** The newest published articles that match, and the chosen one however old it is. */
export async function readComposer(articleId: number | undefined, search: string): Promise<ComposerPage> {
  const columns = { id: articles.id, title: articles.title };
  const newest = await db
    .select(columns)
    .from(articles)
    .where(and(isPublic, search ? matchesTitleOrSlug(search) : undefined))
    .orderBy(desc(articles.publishedAt))
    .limit(CHOICES);
  const [chosen] = articleId
    ? await db
        .select(columns)
        .from(articles)
        .where(and(isPublic, eq(articles.id, articleId)))
    : [];
  return {
    articles: chosen && !newest.some(({ id }) => id === chosen.id) ? [chosen, ...newest] : newest,
    articleId: chosen?.id ?? null,
    search,
    networks: await readNetworks(chosen?.id ?? null),
    hasModel: await aiConnected(),
  };
}
