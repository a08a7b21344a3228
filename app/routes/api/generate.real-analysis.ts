import { anyone, api } from "~/features/auth/api.server";
import { AnalysisRequest, readPublicAnalysis } from "~/features/reality-check/public-analysis.server";
import { readJson } from "~/platform/web/body.server";

export const loader = api({
  POST: anyone(async ({ request }) => readPublicAnalysis(await readJson(request, AnalysisRequest))),
});
export const action = loader;
