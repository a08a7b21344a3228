import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, rmSync } from "node:fs";
import { onTestFinished } from "vitest";
import { BINARY } from "./paper";
import { scratchFolder } from "./scratch";

const PRIVATELY = ["--user", "--map-root-user", "--mount"];

export const canMountDisk =
  spawnSync("unshare", [...PRIVATELY, "mount", "-t", "tmpfs", "tmpfs", scratchFolder()]).status === 0;

/** A small disk that only `command` can see. It needs no root, and goes away with the test. */
export async function mountSmallDisk() {
  const folder = scratchFolder();
  const script = 'mount -t tmpfs -o size=16m tmpfs "$0" && echo mounted && exec cat';
  const holder = spawn("unshare", [...PRIVATELY, "sh", "-c", script, folder]);
  onTestFinished(() => void holder.kill());
  await once(holder.stdout, "data");
  const filler = `/proc/${holder.pid}/root${folder}/filler`;
  return {
    folder,
    command: ["nsenter", `--target=${holder.pid}`, "--user", "--mount", "--preserve-credentials", ...BINARY],
    fill() {
      try {
        appendFileSync(filler, Buffer.alloc(16 * 1024 * 1024));
      } catch (error) {
        if (error.code !== "ENOSPC") throw error;
      }
    },
    free: () => rmSync(filler),
  };
}
