import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { and, eq, isNull, lt, or, type SQL } from "drizzle-orm";
import { db, write } from "~/platform/db/database.server";
import { log } from "~/platform/log.server";
import { Refusal } from "~/platform/refusal";
import { MINUTE, SECOND } from "~/platform/time";
import { cveServices } from "../tables";

const LEASE_MS = 20 * SECOND;
const PATIENCE_MS = 5 * MINUTE;
const ASK_AGAIN_MS = 250;

async function setLease(leaseHolder: string | null, when: SQL | undefined): Promise<boolean> {
  const [{ rowsAffected }] = await write(
    db
      .update(cveServices)
      .set({ leaseHolder, leaseUntil: new Date(Date.now() + LEASE_MS) })
      .where(and(eq(cveServices.name, "NVD"), when)),
  );
  return rowsAffected > 0;
}

/** Runs `work` once no other refresh is running, in this process or another. */
export async function alone<Result>(work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
  const holder = randomUUID();
  const giveUpAt = Date.now() + PATIENCE_MS;
  while (
    !(await setLease(holder, or(isNull(cveServices.leaseHolder), lt(cveServices.leaseUntil, new Date()))))
  ) {
    if (Date.now() > giveUpAt) throw new Refusal(409, "Another CVE refresh is still running");
    await setTimeout(ASK_AGAIN_MS, undefined, { signal });
  }
  const isMine = eq(cveServices.leaseHolder, holder);
  const renewal = setInterval(() => {
    setLease(holder, isMine).catch((error: unknown) =>
      log.warn({ error }, "Could not renew the CVE refresh's lease"),
    );
  }, LEASE_MS / 4);
  try {
    return await work();
  } finally {
    clearInterval(renewal);
    await setLease(null, isMine);
  }
}
