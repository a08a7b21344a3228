import { z } from "zod";
import { api } from "~/features/auth/api.server";
import { fetchHeadlines } from "~/features/sources/feeds/poll.server";
import { blankOr, text } from "~/platform/input";
import { LIMITS } from "~/platform/limits";
import { readJson } from "~/platform/web/body.server";

const Body = z.object({ source: blankOr(text("source", LIMITS.searchLength)) });

export const loader = api({
  POST: async ({ request }) => fetchHeadlines((await readJson(request, Body)).source),
});
export const action = loader;
