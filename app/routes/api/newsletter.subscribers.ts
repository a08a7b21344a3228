import { api } from "~/features/auth/api.server";
import { listSubscribers, SubscriberFilter } from "~/features/newsletter/subscribers/subscribers.server";
import { Paging } from "~/platform/input";
import { readQuery } from "~/platform/web/body.server";
import { listReply } from "~/platform/web/replies.server";

const Query = SubscriberFilter.extend(Paging.shape);

export const loader = api({
  GET: async ({ request }) => listReply(await listSubscribers(readQuery(request, Query))),
});
export const action = loader;
