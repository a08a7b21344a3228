import { articleJson } from "~/features/articles/article-json.server";
import { articleIdFrom, readArticle } from "~/features/articles/find-article.server";
import { disableArticle, enableArticle, restoreArticle } from "~/features/articles/status.server";
import { api } from "~/features/auth/api.server";
import { updateArticle } from "~/features/publishing/editing/save-article.server";
import { found } from "~/platform/refusal";

const CHANGES = new Map<string | undefined, typeof enableArticle>([
  ["disable", disableArticle],
  ["enable", enableArticle],
  ["restore", restoreArticle],
  ["publish", (id, actor) => updateArticle(id, { status: "published" }, actor)],
]);

export const loader = api({
  PUT: async ({ params, admin }) => {
    const change = found(CHANGES.get(params.change), "API call");
    const { id } = await change(articleIdFrom(params.id), admin);
    return articleJson(await readArticle(id));
  },
});
export const action = loader;
