import { randomUUID } from "node:crypto";
import { and, asc, eq, inArray, lte, type SQL, sql } from "drizzle-orm";
import { db, write } from "../db/database.server";
import { describeError, log } from "../log.server";
import { HOUR, SECOND } from "../time";
import { GiveUp, type Job, Postpone, RetryLater } from "./job";
import { type JobRow, jobs } from "./tables";

const LEASE_MS = 20 * SECOND;
const DEFAULT_ATTEMPTS = 4;

/** Pending and due, or running under a lease that ran out because its worker died. */
export function isDue(): SQL | undefined {
  return and(inArray(jobs.state, ["pending", "running"]), lte(jobs.runAt, new Date()));
}

async function claim(kinds: string[]): Promise<JobRow | undefined> {
  const next = db
    .select({ id: jobs.id })
    .from(jobs)
    .where(and(isDue(), inArray(jobs.kind, kinds)))
    .orderBy(asc(jobs.runAt), asc(jobs.id))
    .limit(1);
  const runAt = new Date(Date.now() + LEASE_MS);
  const [[claimed]] = await write(
    db
      .update(jobs)
      .set({ state: "running", lease: randomUUID(), runAt, attempts: sql`${jobs.attempts} + 1` })
      .where(inArray(jobs.id, next))
      .returning(),
  );
  return claimed;
}

/** False if the job has passed to another worker. */
async function updateHeld({ id, lease }: JobRow, change: Partial<JobRow>): Promise<boolean> {
  const [{ rowsAffected }] = await write(
    db
      .update(jobs)
      .set(change)
      .where(and(eq(jobs.id, id), eq(jobs.lease, lease ?? ""))),
  );
  return rowsAffected > 0;
}

function afterFailure(error: unknown, { attempts }: JobRow, isLastAttempt: boolean): Partial<JobRow> {
  const lastError = describeError(error);
  const waitMs =
    error instanceof RetryLater ? error.waitMs : Math.min(HOUR, 5 * SECOND * 4 ** (attempts - 1));
  const later = { state: "pending", lastError, runAt: new Date(Date.now() + waitMs) } as const;
  if (error instanceof Postpone) return { ...later, attempts: attempts - 1 };
  return error instanceof GiveUp || isLastAttempt
    ? { state: "failed", lastError, finishedAt: new Date() }
    : later;
}

async function attempt(job: Job, row: JobRow, signal: AbortSignal): Promise<Partial<JobRow>> {
  const maxAttempts = job.maxAttempts ?? DEFAULT_ATTEMPTS;
  const isLastAttempt = row.attempts >= maxAttempts;
  try {
    // A crash earns spare attempts, but a job that itself brings the process down must not loop.
    if (row.attempts > maxAttempts + 3) throw new GiveUp("The process stopped each time this job ran.");
    await job.run(job.payload.parse(row.payload), {
      id: row.id,
      attempt: row.attempts,
      isLastAttempt,
      signal,
    });
    return { state: "done", lastError: null, finishedAt: new Date() };
  } catch (error) {
    if (signal.aborted) return { state: "pending", attempts: row.attempts - 1, runAt: new Date() };
    if (!(error instanceof Postpone)) log.warn({ job: row.id, kind: row.kind }, describeError(error));
    return afterFailure(error, row, isLastAttempt);
  }
}

/** Claims and runs the longest-due job of these kinds. False if there was none. */
export async function runNextJob(kinds: Job[], stopping: AbortSignal): Promise<boolean> {
  const row = await claim(kinds.map(({ kind }) => kind));
  const job = kinds.find(({ kind }) => kind === row?.kind);
  if (!row || !job) return false;

  const ended = new AbortController();
  const end = (): void => ended.abort();
  stopping.addEventListener("abort", end);
  // Cut off from the database, a worker must let go by the time that another may take over.
  const expiry = setTimeout(end, LEASE_MS);
  const renewal = setInterval(() => {
    updateHeld(row, { runAt: new Date(Date.now() + LEASE_MS) })
      .then((isHeld) => (isHeld ? expiry.refresh() : end()))
      .catch((error: unknown) => log.warn({ error, job: row.id }, "Could not renew a lease"));
  }, LEASE_MS / 4);
  const outcome = await attempt(job, row, ended.signal);
  clearInterval(renewal);
  clearTimeout(expiry);
  stopping.removeEventListener("abort", end);
  await updateHeld(row, { ...outcome, lease: null });
  return true;
}
