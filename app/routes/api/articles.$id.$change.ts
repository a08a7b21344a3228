import { articleJson } from "~/features/articles/article-json.server";
import { articleIdFrom } from "~/features/articles/find-article.server";
import { disableArticle, enableArticle, restoreArticle } from "~/features/articles/status.server";
import { api } from "~/features/auth/api.server";
import { changeStatus } from "~/features/publishing/editing/change-status.server";
import { found } from "~/platform/refusal";

const CHANGES = new Map<string | undefined, typeof enableArticle>([
  ["disable", disableArticle],
  ["enable", enableArticle],
  ["restore", restoreArticle],
  ["publish", (id, actor) => changeStatus(id, "published", actor)],
]);

export const loader = api({
  PUT: async ({ params, admin }) => {
    const change = found(CHANGES.get(params.change), "API call");
    return articleJson(await change(articleIdFrom(params.id), admin));
  },
});
export const action = loader;
