import { setImmediate } from "node:timers/promises";
import { and, eq, inArray, lt } from "drizzle-orm";
import { db, write } from "~/platform/db/database.server";
import { DAY } from "~/platform/time";
import { headlines } from "./tables";

const KEEP_MS = 90 * DAY;
const SLICE = 500;

/**
 * Deletes the headlines that arrived over 90 days ago, and says how many. Articles keep a copy of
 * their sources. CVE records stay, because an article's facts are read from them.
 */
export async function pruneSources(now: Date): Promise<number> {
  const stale = db
    .select({ id: headlines.id })
    .from(headlines)
    .where(and(eq(headlines.isStarter, false), lt(headlines.createdAt, new Date(now.getTime() - KEEP_MS))))
    .limit(SLICE);
  let pruned = 0;
  for (;;) {
    const [{ rowsAffected }] = await write(db.delete(headlines).where(inArray(headlines.id, stale)));
    pruned += rowsAffected;
    if (rowsAffected < SLICE) return pruned;
    await setImmediate();
  }
}
