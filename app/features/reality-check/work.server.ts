import type { Work } from "~/platform/jobs/job";
import { analyseJob } from "./analyse.server";

export const work: Work = { jobs: [analyseJob] };
