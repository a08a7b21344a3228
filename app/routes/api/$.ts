import { anyone, api } from "~/features/auth/api.server";
import { Refusal } from "~/platform/refusal";

const unknown = anyone(async () => {
  throw new Refusal(404, "The API has no such address");
});

export const loader = api({ GET: unknown, POST: unknown, PUT: unknown, PATCH: unknown, DELETE: unknown });
export const action = loader;
