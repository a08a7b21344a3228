import { api } from "~/features/auth/api.server";
import { changeFeed, FeedChange, removeFeed } from "~/features/sources/feeds/feeds.server";
import { Id, parse } from "~/platform/input";
import { readJson } from "~/platform/web/body.server";

export const loader = api({
  PUT: async ({ request, params, admin }) =>
    changeFeed(parse(Id, params.id), await readJson(request, FeedChange), admin),
  async DELETE({ params, admin }) {
    await removeFeed(parse(Id, params.id), admin);
    return { success: true };
  },
});
export const action = loader;
