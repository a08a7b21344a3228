import { and, eq, isNotNull, type SQL, sql } from "drizzle-orm";
import { db } from "~/platform/db/database.server";
import { RetryLater } from "~/platform/jobs/job";
import { describeError } from "~/platform/log.server";
import { counted } from "~/platform/plain-text";
import { MINUTE } from "~/platform/time";
import { cveServices, type Feed, feeds } from "./tables";

export type Health = Pick<Feed, "checkedAt" | "succeededAt" | "failingSince" | "lastError" | "retryAt">;

export type FailingSource = { kind: "feed" | "cves"; name: string; since: Date; error: string };

/** Why a source must be left alone for now, or null if it may be called. */
export function reasonToWait({ retryAt, lastError }: Health, now: Date): string | null {
  if (!retryAt || retryAt <= now) return null;
  const minutes = Math.ceil((retryAt.getTime() - now.getTime()) / MINUTE);
  return `${lastError}, and asked us to wait (${counted(minutes, "more minute")})`;
}

export function afterSuccess(now: Date): Health {
  return { checkedAt: now, succeededAt: now, failingSince: null, lastError: null, retryAt: null };
}

export function afterFailure(
  table: typeof feeds | typeof cveServices,
  error: unknown,
  now: Date,
): Pick<Health, "checkedAt" | "lastError" | "retryAt"> & { failingSince: SQL } {
  return {
    checkedAt: now,
    failingSince: sql`coalesce(${table.failingSince}, ${now.getTime()})`,
    lastError: describeError(error),
    retryAt: error instanceof RetryLater ? new Date(now.getTime() + error.waitMs) : null,
  };
}

/** The services and unpaused feeds whose last try failed, the longest-failing of each first. */
export async function failingSources(): Promise<FailingSource[]> {
  const trouble = (table: typeof feeds | typeof cveServices, where?: SQL) =>
    db
      .select({ name: table.name, since: table.failingSince, error: table.lastError })
      .from(table)
      .where(and(isNotNull(table.failingSince), where))
      .orderBy(table.failingSince);
  const rows = [
    ...(await trouble(cveServices)).map((row) => ({ ...row, kind: "cves" as const })),
    ...(await trouble(feeds, eq(feeds.isPaused, false))).map((row) => ({ ...row, kind: "feed" as const })),
  ];
  return rows.flatMap(({ since, error, ...row }) => (since && error ? { ...row, since, error } : []));
}
