import { isDeepStrictEqual } from "node:util";
import { eq } from "drizzle-orm";
import type { ArticleInput, ArticleUpdate } from "~/features/articles/article-input";
import { chooseCategory } from "~/features/articles/choose-category.server";
import { readArticle, requireArticle } from "~/features/articles/find-article.server";
import { articleIdOf, insertArticle } from "~/features/articles/insert-article.server";
import {
  type ArticleChanges,
  type ArticleText,
  insistOnVersion,
  reviseArticle,
} from "~/features/articles/revise.server";
import { keepConflicting, readRevision, textOf } from "~/features/articles/revisions.server";
import { type Article, articles } from "~/features/articles/tables";
import { type Actor, audit } from "~/features/auth/audit.server";
import { realityCheckStatements } from "~/features/reality-check/analyse.server";
import { correctRealityCheck } from "~/features/reality-check/correct.server";
import type { Correction } from "~/features/reality-check/correction";
import { writers } from "~/features/writers/tables";
import { db, type Statement, write } from "~/platform/db/database.server";
import { Refusal } from "~/platform/refusal";
import { statusStatements } from "./change-status.server";

const DEFAULT_AUTHOR = "Staff Writer";

/** What the editor's form can save beyond the API. */
type Extras = Partial<Pick<ArticleText, "coverVariant" | "imageId">> & { correction?: Correction };

async function writerIdOf(author: string): Promise<number | null> {
  const [writer] = await db.select({ id: writers.id }).from(writers).where(eq(writers.name, author));
  return writer?.id ?? null;
}

function realityCheck(key: string, title: string, correction: Correction | undefined): Statement[] {
  return [...(correction ? correctRealityCheck(key, correction) : []), ...realityCheckStatements(key, title)];
}

function given<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as Partial<Fields>;
}

export async function createArticle(input: ArticleInput & Extras, actor: Actor): Promise<Article> {
  const { status, correction, author = DEFAULT_AUTHOR, title, content, ...rest } = input;
  const writerId = await writerIdOf(author);
  const { key, statement } = insertArticle({
    ...given(rest),
    title,
    content,
    author,
    origin: "editor",
    writerId,
    category: await chooseCategory(input),
  });
  await write(
    audit(actor, "wrote", title),
    statement,
    ...realityCheck(key, title, correction),
    ...(await statusStatements({ id: articleIdOf(key), title, author, writerId }, input, actor)),
  );
  return requireArticle(eq(articles.key, key));
}

async function refuseConflict(current: Article, changes: ArticleChanges, actor: Actor): Promise<never> {
  await write(keepConflicting(current.id, { ...current, ...changes }, actor));
  throw new Refusal(
    409,
    "Someone else saved this article first. Their text stands, and yours is kept under Revisions.",
  );
}

export async function updateArticle(
  id: number,
  input: ArticleUpdate & Extras,
  actor: Actor,
): Promise<Article> {
  const { status, version, correction, ...fields } = input;
  const current = await readArticle(id);
  const changes: ArticleChanges = given(fields);
  if (changes.category) changes.category = await chooseCategory({ ...current, ...changes });
  if (changes.author && changes.author !== current.author)
    changes.writerId = await writerIdOf(changes.author);

  const changed = { ...current, ...changes };
  const edit =
    correction || !isDeepStrictEqual(changed, current)
      ? [
          ...(version ? [insistOnVersion(id, version)] : []),
          audit(actor, "edited", changed.title),
          ...reviseArticle(id, changes, actor),
          ...realityCheck(current.key, changed.title, correction),
        ]
      : [];
  await write(...edit, ...(await statusStatements(changed, input, actor))).catch(async (error: unknown) => {
    if (!version || (await readArticle(id)).version === version) throw error;
    await refuseConflict(
      current,
      { ...changes, ...given({ realWorldAnalysis: correction?.summary }) },
      actor,
    );
  });
  return readArticle(id);
}

/** The text that it replaces becomes a revision in turn. */
export async function restoreRevision(id: number, revisionId: number, actor: Actor): Promise<Article> {
  return updateArticle(id, textOf(await readRevision(id, revisionId)), actor);
}
