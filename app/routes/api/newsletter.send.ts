import { api } from "~/features/auth/api.server";
import { sendEditionNow } from "~/features/newsletter/editions/editions.server";
import { jsonReply } from "~/platform/web/replies.server";

export const loader = api({ POST: async ({ admin }) => jsonReply(await sendEditionNow(admin), 202) });
export const action = loader;
