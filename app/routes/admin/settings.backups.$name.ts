import { createReadStream } from "node:fs";
import { createReadableStreamFromReadable } from "@remix-run/node";
import { audit } from "~/features/auth/audit.server";
import { adminLoader } from "~/features/auth/guards.server";
import { backupPath, listBackups } from "~/features/operations/backup/backups.server";
import { write } from "~/platform/db/database.server";
import { log } from "~/platform/log.server";
import { found } from "~/platform/refusal";
import { download } from "~/platform/web/replies.server";

export const loader = adminLoader(async ({ params, admin }) => {
  const { name } = found(
    (await listBackups()).find((backup) => backup.name === params.name),
    "Backup",
  );
  // A full disk is when a download matters most, so a log line that cannot be written does not stop it.
  await write(audit(admin, "downloaded the backup", name)).catch((error: unknown) =>
    log.warn({ error }, "Could not log a download"),
  );
  return download(
    createReadableStreamFromReadable(createReadStream(backupPath(name))),
    "application/vnd.sqlite3",
    `daily-breach-${name}`,
  );
});
