import { z } from "zod";
import { ArticleEvent, countArticleEvent } from "~/features/articles/counting/article-counts.server";
import { isCrawler } from "~/features/articles/counting/crawler";
import { anyone, api } from "~/features/auth/api.server";
import { countImpression, Impression } from "~/features/sponsors/slot/counts.server";
import { readJson } from "~/platform/web/body.server";

const TrackedEvent = z.discriminatedUnion(
  "event",
  [ArticleEvent, Impression],
  "event must be view, click or impression",
);

export const loader = api({
  POST: anyone(async ({ request }) => {
    const tracked = await readJson(request, TrackedEvent);
    if (isCrawler(request)) return { success: true, counted: false };
    await (tracked.event === "impression" ? countImpression(tracked.campaignId) : countArticleEvent(tracked));
    return { success: true, counted: true };
  }),
});
export const action = loader;
