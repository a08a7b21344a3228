import { sql } from "drizzle-orm";
import { SECOND } from "../time";
import { db, type Statement, writes } from "./database.server";
import { contentVersion } from "./tables";

let latest: { version: Promise<number>; readAt: number } | null = null;

writes.on("commit", () => {
  latest = null;
});

async function readVersion(): Promise<number> {
  const [row] = await db.select({ version: contentVersion.version }).from(contentVersion);
  return row?.version ?? 0;
}

/**
 * Changes with anything that readers can see: at once after our own write, within a second of another's.
 * It is the same promise for as long as it is known to hold.
 */
export function currentContentVersion(): Promise<number> {
  const now = performance.now();
  if (!latest || now - latest.readAt > SECOND) {
    latest = { version: readVersion(), readAt: now };
    // Whoever awaits it gets the failure. One who only compares it must not bring the process down.
    latest.version.catch(() => {});
  }
  return latest.version;
}

/** For the end of long work, where a trigger on each row would keep the page cache empty throughout. */
export function raiseContentVersion(): Statement {
  return db.update(contentVersion).set({ version: sql`${contentVersion.version} + 1` });
}
