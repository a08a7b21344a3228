import { z } from "zod";
import { articleIdFrom } from "~/features/articles/find-article.server";
import { api } from "~/features/auth/api.server";
import { generateDraft } from "~/features/social/drafts.server";
import { Platform } from "~/features/social/networks/networks.server";
import { readJson } from "~/platform/web/body.server";

export const loader = api({
  POST: async ({ request, params }) => {
    const { platform } = await readJson(request, z.object({ platform: Platform }));
    return { content: await generateDraft(articleIdFrom(params.id), platform, request) };
  },
});
export const action = loader;
