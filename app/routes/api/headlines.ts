import { api } from "~/features/auth/api.server";
import { headlineJson } from "~/features/sources/api-shapes";
import { listHeadlines } from "~/features/sources/headlines/headlines.server";
import { flag, Paging, SearchTerm } from "~/platform/input";
import { readQuery } from "~/platform/web/body.server";
import { listReply } from "~/platform/web/replies.server";

const Query = Paging.extend({ source: SearchTerm, category: SearchTerm, unused: flag("unused").optional() });

export const loader = api({
  async GET({ request }) {
    const { rows, total } = await listHeadlines(readQuery(request, Query));
    return listReply({ rows: rows.map(headlineJson), total });
  },
});
export const action = loader;
