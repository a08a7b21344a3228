import { articleIdFrom } from "~/features/articles/find-article.server";
import { api } from "~/features/auth/api.server";
import { causesIn, PublishRequest, publishPosts } from "~/features/social/publish-posts.server";
import { readJson } from "~/platform/web/body.server";
import { jsonReply } from "~/platform/web/replies.server";

export const loader = api({
  POST: async ({ request, params, admin }) => {
    const asked = await readJson(request, PublishRequest);
    const { posts, verdict } = await publishPosts(articleIdFrom(params.id), asked, admin);
    if (verdict === "trouble") return jsonReply({ posts, error: causesIn(posts) }, 502);
    return jsonReply({ posts }, verdict === "posted" ? 200 : 202);
  },
});
export const action = loader;
