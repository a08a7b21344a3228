import type { Work } from "~/platform/jobs/job";
import { DAY } from "~/platform/time";
import { nightlyBackup } from "./backup/backups.server";
import { pruneJob } from "./prune.server";

export const work: Work = {
  jobs: [nightlyBackup, pruneJob],
  recurring: [nightlyBackup, pruneJob].map((job) => ({ job, everyMs: DAY })),
};
