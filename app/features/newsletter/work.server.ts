import type { Work } from "~/platform/jobs/job";
import { ownerMailJob } from "./mail/mail-owner.server";

export const work: Work = { jobs: [ownerMailJob] };
