import type { Work } from "~/platform/jobs/job";
import { analyseJob } from "./analyse.server";
import { wordAnalysisJob } from "./word-analysis.server";

export const work: Work = { jobs: [analyseJob, wordAnalysisJob] };
