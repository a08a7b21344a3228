import { execFile } from "node:child_process";
import { chmod, mkdir, open, rename, rm } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { config } from "~/platform/config.server";
import { databaseFile } from "~/platform/db/database.server";
import { packageRoot } from "~/platform/db/migrate.server";
import { Refusal } from "~/platform/refusal";

// A query blocks its process, and this one copies the whole database, so it gets a process of its own.
const COPY = `
  import { createClient } from "@libsql/client";
  const [url, target] = process.argv.slice(1);
  await createClient({ url, timeout: 5000 }).execute({ sql: "VACUUM INTO ?", args: [target] }).catch((error) => {
    console.error(error.message);
    process.exit(1);
  });
`;

export function refuseRemoteDatabase(): void {
  if (config.DATABASE_URL) {
    throw new Refusal(
      409,
      "DATABASE_URL is set, and a libSQL server makes its own backups. The export command works with it.",
    );
  }
}

/** Copies the database, images included, while it is in use. `file` appears only when the copy is whole. */
export async function writeSnapshot(file: string): Promise<void> {
  refuseRemoteDatabase();
  const partial = `${resolve(file)}.${process.pid}.partial`;
  await mkdir(dirname(partial), { recursive: true });
  try {
    const args = ["--input-type=module", "-e", COPY, pathToFileURL(databaseFile()).href, partial];
    await promisify(execFile)(process.execPath, args, { cwd: packageRoot() }).catch(
      (error: { stderr?: string }) => {
        throw new Refusal(
          503,
          `The backup could not be written: ${error.stderr?.trim() || "the copy was stopped"}`,
        );
      },
    );
    await chmod(partial, 0o600);
    const copy = await open(partial, "r+");
    await copy.sync().finally(() => copy.close());
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}
