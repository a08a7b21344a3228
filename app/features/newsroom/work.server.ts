import type { Work } from "~/platform/jobs/job";
import { assignmentJob } from "./assignment-job.server";

export const work: Work = { jobs: [assignmentJob] };
