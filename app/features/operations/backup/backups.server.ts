import { existsSync } from "node:fs";
import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { readSettings } from "~/features/settings/settings.server";
import { config } from "~/platform/config.server";
import { defineJob } from "~/platform/jobs/job";
import { writeSnapshot } from "./snapshot.server";

const BACKUP_REASONS = {
  nightly: "Nightly",
  manual: "By hand",
  upgrade: "Before an upgrade",
  restore: "Before a restore",
};
type Reason = keyof typeof BACKUP_REASONS;

export type Backup = { name: string; reason: string; madeAt: Date; bytes: number };

export function backupPath(name = ""): string {
  return join(config.DATA_DIR, "backups", name);
}

export function newBackupPath(reason: Reason): string {
  return backupPath(`${new Date().toISOString().replace(/[:.]/g, "-")}-${reason}.db`);
}

/** Newest first. */
export async function listBackups(): Promise<Backup[]> {
  const names = existsSync(backupPath()) ? await readdir(backupPath()) : [];
  const backups: Backup[] = [];
  for (const name of names.sort().reverse()) {
    const reason = Object.entries(BACKUP_REASONS).find(([key]) => name.endsWith(`Z-${key}.db`))?.[1];
    if (!reason) continue;
    const { mtime, size } = await stat(backupPath(name));
    backups.push({ name, reason, madeAt: mtime, bytes: size });
  }
  return backups;
}

/** Each reason keeps its own newest, so that a week of nights never pushes out the copy from before an upgrade. */
export async function backUp(reason: Reason): Promise<void> {
  await writeSnapshot(newBackupPath(reason));
  const { backupsKept } = await readSettings();
  const all = await listBackups();
  for (const kind of Object.values(BACKUP_REASONS)) {
    for (const { name } of all.filter((backup) => backup.reason === kind).slice(backupsKept))
      await rm(backupPath(name));
  }
}

export const nightlyBackup = defineJob({
  kind: "nightly-backup",
  title: "Nightly backup",
  lane: "upkeep",
  payload: z.object({}),
  async run() {
    if (!config.DATABASE_URL) await backUp("nightly");
  },
});
