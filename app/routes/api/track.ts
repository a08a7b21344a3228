import { ArticleEvent, countArticleEvent } from "~/features/articles/counting/article-counts.server";
import { isCrawler } from "~/features/articles/counting/crawler";
import { anyone, api } from "~/features/auth/api.server";
import { readJson } from "~/platform/web/body.server";

export const loader = api({
  POST: anyone(async ({ request }) => {
    const event = await readJson(request, ArticleEvent);
    const counted = !isCrawler(request);
    if (counted) await countArticleEvent(event);
    return { success: true, counted };
  }),
});
export const action = loader;
