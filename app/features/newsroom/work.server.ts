import type { Work } from "~/platform/jobs/job";
import { assignmentJob } from "./assignment-job.server";
import { illustrateJob } from "./illustrate.server";

export const work: Work = { jobs: [assignmentJob, illustrateJob] };
