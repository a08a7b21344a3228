import { SECOND } from "../time";
import { db, writes } from "./database.server";
import { contentVersion } from "./tables";

let latest: { version: Promise<number>; readAt: number } | null = null;

writes.on("commit", () => {
  latest = null;
});

async function readVersion(): Promise<number> {
  const [row] = await db.select({ version: contentVersion.version }).from(contentVersion);
  return row?.version ?? 0;
}

/** Changes with anything that readers can see: at once after our own write, within a second of another's. */
export function currentContentVersion(): Promise<number> {
  const now = performance.now();
  if (!latest || now - latest.readAt > SECOND) latest = { version: readVersion(), readAt: now };
  return latest.version;
}
