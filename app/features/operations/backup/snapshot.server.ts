import { chmod, mkdir, open, rename, rm } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { config } from "~/platform/config.server";
import { databaseFile } from "~/platform/db/database.server";
import { describeError } from "~/platform/log.server";
import { offload } from "~/platform/offload.server";
import { Refusal } from "~/platform/refusal";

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
    await offload("copy-database", { url: pathToFileURL(databaseFile()).href, target: partial }).catch(
      (error: unknown) => {
        throw new Refusal(503, `The backup could not be written: ${describeError(error)}`);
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
