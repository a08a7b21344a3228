import { createReadStream, existsSync, statSync } from "node:fs";
import { copyFile, mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { createClient } from "@libsql/client";
import { audit } from "~/features/auth/audit.server";
import { accessLinks, sessions } from "~/features/auth/tables";
import { doubtUnsentEditions } from "~/features/newsletter/editions/timetable.server";
import { overdueAutoPosts } from "~/features/publishing/queue/overdue-posts.server";
import { hasUnreadableConnections } from "~/features/settings/connections.server";
import { saveSettings } from "~/features/settings/settings.server";
import { doubtWaitingPosts } from "~/features/social/delivery/settle.server";
import { config } from "~/platform/config.server";
import { connection, databaseFile, db, openDatabase, write } from "~/platform/db/database.server";
import { formatVersion, migrate } from "~/platform/db/migrate.server";
import { describeError } from "~/platform/log.server";
import { newBackupPath, WITH_LOG } from "./backups.server";
import { refuseRemoteDatabase } from "./snapshot.server";

export type Restored = { replaced: string | null; needsKey: boolean };

/** "-" is standard input, which spares a container the file's owner and permissions. */
async function copyIn(file: string, copy: string): Promise<void> {
  if (file === "-") return writeFile(copy, process.stdin, { mode: 0o600 });
  if (!existsSync(file)) throw new Error(`There is no file at ${file}`);
  if (statSync(file).isDirectory()) throw new Error(`${file} is a folder. Name the .db file in it.`);
  await writeFile(copy, createReadStream(file), { mode: 0o600 });
  // A database from a crashed paper's folder has its latest writes in the log beside it.
  if (existsSync(`${file}-wal`)) await copyFile(`${file}-wal`, `${copy}-wal`);
}

async function checkCopy(copy: string): Promise<void> {
  await openDatabase(copy);
  const verdict = (await connection.read("PRAGMA integrity_check(1)")).rows[0]?.[0];
  if (verdict !== "ok") throw new Error(`it is damaged (${String(verdict)})`);
  if ((await formatVersion(connection)) === 0) throw new Error("it is not this paper's kind of database");
}

/** Leaving WAL mode folds the log into the file, and SQLite allows it only to the sole connection. */
async function refuseWhileRunning(): Promise<void> {
  try {
    const client = createClient({ url: pathToFileURL(databaseFile()).href });
    await client.execute("PRAGMA journal_mode = DELETE").finally(() => client.close());
  } catch (error) {
    // Any other failure means a damaged database, which is what a restore is for.
    if (/BUSY|LOCKED/.test(describeError(error)))
      throw new Error("The paper is running, or Litestream has its database open. Stop both, then restore.");
  }
}

async function setAside(): Promise<string> {
  const kept = newBackupPath("restore");
  await mkdir(dirname(kept), { recursive: true });
  for (const suffix of WITH_LOG) {
    if (existsSync(databaseFile() + suffix)) await rename(databaseFile() + suffix, kept + suffix);
  }
  return kept;
}

/** Checks, upgrades and pauses a copy of the backup, and only then puts it in the database's place. */
export async function restore(file: string): Promise<Restored> {
  refuseRemoteDatabase();
  const copy = join(config.DATA_DIR, `restoring-${process.pid}.db`);
  try {
    await copyIn(file, copy);
    await checkCopy(copy).catch((error: unknown) => {
      throw new Error(`${file} cannot be restored, and nothing was changed: ${describeError(error)}`);
    });
    await migrate(connection, async () => {});
    // What was sent since the backup looks unsent in it, and what was revoked looks valid.
    await write(
      ...saveSettings({ paused: true }),
      ...(await overdueAutoPosts()),
      doubtWaitingPosts(),
      ...(await doubtUnsentEditions()),
      db.delete(sessions),
      db.delete(accessLinks),
      audit({ name: "The restore command" }, "restored", file),
    );
    const needsKey = await hasUnreadableConnections();
    await connection.read("PRAGMA journal_mode = DELETE");
    await connection.close();

    const isReplacing = existsSync(databaseFile());
    if (isReplacing) await refuseWhileRunning();
    const replaced = isReplacing ? await setAside() : null;
    // A log left without its database would be replayed into the restored one.
    for (const suffix of WITH_LOG) await rm(databaseFile() + suffix, { force: true });
    await rename(copy, databaseFile());
    return { replaced, needsKey };
  } finally {
    for (const suffix of WITH_LOG) await rm(copy + suffix, { force: true });
  }
}
