import { api } from "~/features/auth/api.server";
import { eraseSubscriber } from "~/features/newsletter/subscribers/subscribers.server";
import { Id, parse } from "~/platform/input";

export const loader = api({
  DELETE: async ({ params, admin }) => {
    await eraseSubscriber(parse(Id, params.id), admin);
    return { success: true };
  },
});
export const action = loader;
