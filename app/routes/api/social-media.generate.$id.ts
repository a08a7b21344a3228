import { articleIdFrom } from "~/features/articles/find-article.server";
import { api } from "~/features/auth/api.server";
import { DraftRequest, generateDraft } from "~/features/social/drafts.server";
import { readJson } from "~/platform/web/body.server";

export const loader = api({
  POST: async ({ request, params }) => {
    const { platform } = await readJson(request, DraftRequest);
    return { content: await generateDraft(articleIdFrom(params.id), platform, request) };
  },
});
export const action = loader;
