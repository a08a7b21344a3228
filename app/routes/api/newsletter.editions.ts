import { api } from "~/features/auth/api.server";
import { listEditions } from "~/features/newsletter/editions/progress.server";
import { Paging } from "~/platform/input";
import { readQuery } from "~/platform/web/body.server";
import { listReply } from "~/platform/web/replies.server";

export const loader = api({
  GET: async ({ request }) => listReply(await listEditions(readQuery(request, Paging))),
});
export const action = loader;
