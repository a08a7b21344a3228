import { db } from "~/platform/db/database.server";
import type { Job } from "~/platform/jobs/job";
import { runNextJob } from "~/platform/jobs/run-job.server";
import { jobs } from "~/platform/jobs/tables";

/** Runs the due jobs of these kinds as the worker would, and returns every job's row. */
export async function runJobs(...kinds: Job[]) {
  while (await runNextJob(kinds, new AbortController().signal));
  return db.select().from(jobs);
}
