import { api } from "~/features/auth/api.server";
import { WriterChanges } from "~/features/writers/writer";
import { findWriter, updateWriter } from "~/features/writers/writers.server";
import { idFrom } from "~/platform/input";
import { found } from "~/platform/refusal";
import { readJson } from "~/platform/web/body.server";

export const loader = api({
  GET: async ({ params }) => found(await findWriter(idFrom(params.id, "Ghost writer")), "Ghost writer"),
  PUT: async ({ request, params, admin }) =>
    updateWriter(idFrom(params.id, "Ghost writer"), await readJson(request, WriterChanges), admin),
});
export const action = loader;
