import { readArticle } from "~/features/articles/find-article.server";
import { disableArticle, enableArticle, returnToDraft } from "~/features/articles/status.server";
import type { Article } from "~/features/articles/tables";
import type { Actor } from "~/features/auth/audit.server";
import { publishArticle } from "../publish.server";

async function publish(id: number, actor: Actor, publishedAt?: Date): Promise<Article> {
  await enableArticle(id, actor);
  await publishArticle(id, actor, { publishedAt });
  return readArticle(id);
}

const MOVES = { published: publish, draft: returnToDraft, disabled: disableArticle };

/** From any status to any other. Asking for the one it has changes nothing. */
export function changeStatus(
  id: number,
  status: Article["status"],
  actor: Actor,
  publishedAt?: Date,
): Promise<Article> {
  return MOVES[status](id, actor, publishedAt);
}
