import type { Work } from "~/platform/jobs/job";
import { startDueEdition } from "./editions/editions.server";
import { ownerMailJob } from "./mail/mail-owner.server";
import { sendMailJob, startSender } from "./sending/send-job.server";

export const work: Work = { jobs: [sendMailJob, ownerMailJob], chores: [startDueEdition, startSender] };
