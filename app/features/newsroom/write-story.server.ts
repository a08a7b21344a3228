import { and, eq, exists, isNull } from "drizzle-orm";
import { articleIdOf, insertArticle } from "~/features/articles/insert-article.server";
import { realityCheckStatements } from "~/features/reality-check/analyse.server";
import { markProcessed } from "~/features/sources/stories.server";
import { db, write } from "~/platform/db/database.server";
import { insertWhere } from "~/platform/db/insert-where";
import { compose } from "./compose.server";
import { illustrationStatements } from "./illustrate.server";
import { type Assignment, assignments, reports } from "./tables";

/** The draft and all that follows from it are one batch, which does nothing if another worker was first. */
export async function writeStory(assignment: Assignment, signal: AbortSignal): Promise<void> {
  const { id, source, voice, keywords, writerId } = assignment;
  const { draft, findings, origin, bill } = await compose(assignment, signal);
  const { runnersUp, ...text } = draft;
  const open = and(eq(assignments.id, id), isNull(assignments.writtenAt));
  const isOpen = exists(db.select({ id: assignments.id }).from(assignments).where(open));

  const article = insertArticle({ ...text, origin, author: voice.name, writerId, sources: [source] }, isOpen);
  const articleId = articleIdOf(article.key);
  const report = { articleId, held: findings.length > 0, roomHeadline: draft.title, runnersUp, findings };
  const illustration = await illustrationStatements(article.key, draft.title, isOpen);
  await write(
    article.statement,
    insertWhere(reports, { ...report, ...bill, voice, keywords }, isOpen),
    ...realityCheckStatements(article.key, draft.title),
    ...illustration,
    ...markProcessed(source),
    db.update(assignments).set({ articleId, writtenAt: new Date(), notebook: null }).where(open),
  );
}
