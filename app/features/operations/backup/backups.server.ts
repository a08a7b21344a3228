import { existsSync } from "node:fs";
import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { readSettings } from "~/features/settings/settings.server";
import { config } from "~/platform/config.server";
import { defineJob } from "~/platform/jobs/job";
import { HOUR } from "~/platform/time";
import { writeSnapshot } from "./snapshot.server";

const BACKUP_REASONS = {
  nightly: "Nightly",
  manual: "By hand",
  upgrade: "Before an upgrade",
  restore: "Before a restore",
};
const UPGRADES_KEPT = 3;

type Reason = keyof typeof BACKUP_REASONS;

export const WITH_LOG = ["", "-wal", "-shm"];

export type Backup = { name: string; reason: string; madeAt: Date; bytes: number };

export function backupPath(name = ""): string {
  return join(config.DATA_DIR, "backups", name);
}

export function newBackupPath(reason: Reason): string {
  return backupPath(`${new Date().toISOString().replace(/[:.]/g, "-")}-${reason}.db`);
}

async function backupNames(): Promise<string[]> {
  return existsSync(backupPath()) ? readdir(backupPath()) : [];
}

/** Newest first. */
export async function listBackups(): Promise<Backup[]> {
  const backups: Backup[] = [];
  for (const name of (await backupNames()).sort().reverse()) {
    const reason = Object.entries(BACKUP_REASONS).find(([key]) => name.endsWith(`Z-${key}.db`))?.[1];
    if (!reason) continue;
    const { mtime, size } = await stat(backupPath(name));
    backups.push({ name, reason, madeAt: mtime, bytes: size });
  }
  return backups;
}

async function keepNewest(reason: string, count: number): Promise<void> {
  const backups = (await listBackups()).filter((backup) => backup.reason === reason);
  for (const { name } of backups.slice(count)) {
    // A database that a restore set aside may have brought its log.
    for (const suffix of WITH_LOG) await rm(backupPath(name + suffix), { force: true });
  }
}

/** What a process that was killed in the middle of a backup left behind. */
async function removeAbandonedCopies(): Promise<void> {
  for (const name of (await backupNames()).filter((file) => file.includes(".partial"))) {
    if ((await stat(backupPath(name))).mtimeMs < Date.now() - HOUR) await rm(backupPath(name));
  }
}

/** Each reason keeps its own newest, so that a week of nights never pushes out the copy from before an upgrade. */
export async function backUp(reason: Reason): Promise<void> {
  await removeAbandonedCopies();
  await writeSnapshot(newBackupPath(reason));
  const { backupsKept } = await readSettings();
  for (const kind of Object.values(BACKUP_REASONS)) await keepNewest(kind, backupsKept);
}

/** It has a limit of its own: settings cannot be read yet, and a failing upgrade is tried at every restart. */
export async function backUpBeforeUpgrade(): Promise<void> {
  if (config.DATABASE_URL) return;
  await writeSnapshot(newBackupPath("upgrade"));
  await keepNewest(BACKUP_REASONS.upgrade, UPGRADES_KEPT);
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
