import type { Work } from "~/platform/jobs/job";
import { DAY } from "~/platform/time";
import { nightlyBackup } from "./backup/backups.server";

export const work: Work = { jobs: [nightlyBackup], recurring: [{ job: nightlyBackup, everyMs: DAY }] };
