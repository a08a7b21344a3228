import { and, eq, exists, isNotNull, ne, type SQL, sql } from "drizzle-orm";
import type { SQLiteUpdateSetSource } from "drizzle-orm/sqlite-core";
import { type Actor, audit } from "~/features/auth/audit.server";
import { db, write } from "~/platform/db/database.server";
import { found } from "~/platform/refusal";
import { isOutsideTrash } from "./find-article.server";
import { type Article, articles } from "./tables";

type Move = {
  /** For the log. */
  verb: string;
  /** Without this there is no such article. */
  among?: SQL;
  /** Without this the article is already where it should be, and stays. */
  from?: SQL;
  set: SQLiteUpdateSetSource<typeof articles>;
};

async function move(id: number, actor: Actor, { verb, among, from, set }: Move): Promise<Article> {
  const isThisArticle = and(eq(articles.id, id), among);
  const moves = and(isThisArticle, from);
  const title = db.select({ title: articles.title }).from(articles).where(moves);
  const [, [moved], [unmoved]] = await write(
    audit(actor, verb, sql`${title}`, exists(title)),
    db.update(articles).set(set).where(moves).returning(),
    db.select().from(articles).where(isThisArticle),
  );
  return found(moved ?? unmoved, "Article");
}

export function disableArticle(id: number, actor: Actor): Promise<Article> {
  return move(id, actor, {
    verb: "disabled",
    among: isOutsideTrash,
    from: ne(articles.status, "disabled"),
    set: { status: "disabled", statusBeforeDisabling: sql`${articles.status}` },
  });
}

/** Returns the article to the status it had. */
export function enableArticle(id: number, actor: Actor): Promise<Article> {
  return move(id, actor, {
    verb: "enabled",
    among: isOutsideTrash,
    from: eq(articles.status, "disabled"),
    set: { status: sql`coalesce(${articles.statusBeforeDisabling}, 'draft')`, statusBeforeDisabling: null },
  });
}

export function trashArticle(id: number, actor: Actor): Promise<Article> {
  return move(id, actor, { verb: "deleted", among: isOutsideTrash, set: { deletedAt: new Date() } });
}

/** Takes the article out of the trash, with the status it went in with. */
export function restoreArticle(id: number, actor: Actor): Promise<Article> {
  return move(id, actor, { verb: "restored", from: isNotNull(articles.deletedAt), set: { deletedAt: null } });
}

export function returnToDraft(id: number, actor: Actor): Promise<Article> {
  return move(id, actor, {
    verb: "made a draft of",
    among: isOutsideTrash,
    from: ne(articles.status, "draft"),
    set: { status: "draft", statusBeforeDisabling: null },
  });
}
