import { api } from "~/features/auth/api.server";
import { NewWriter } from "~/features/writers/writer";
import { createWriter, pageOfWriters } from "~/features/writers/writers.server";
import { Paging } from "~/platform/input";
import { readJson, readQuery } from "~/platform/web/body.server";
import { jsonReply, listReply } from "~/platform/web/replies.server";

export const loader = api({
  GET: async ({ request }) =>
    listReply(await pageOfWriters({ activeOnly: true, ...readQuery(request, Paging) })),
  POST: async ({ request, admin }) =>
    jsonReply(await createWriter(await readJson(request, NewWriter), admin), 201),
});
export const action = loader;
