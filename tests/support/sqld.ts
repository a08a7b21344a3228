import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { afterAll, vi } from "vitest";
import { findOnPath } from "../../scripts/chromium.js";
import { freePort } from "./loopback";
import { scratchFolder } from "./scratch";

export const SQLD = findOnPath("sqld");

const children: ChildProcess[] = [];

afterAll(() => {
  for (const child of children.splice(0)) child.kill("SIGKILL");
});

/** A real libSQL server with an empty database. */
export async function startSqld() {
  const address = `127.0.0.1:${await freePort()}`;
  const url = `http://${address}`;
  const cwd = scratchFolder();
  let child: ChildProcess;

  async function start() {
    child = spawn(SQLD, ["--http-listen-addr", address], { cwd, env: {}, stdio: "ignore" });
    children.push(child);
    await vi.waitFor(() => fetch(`${url}/health`), { timeout: 30_000 });
  }

  async function kill() {
    child.kill("SIGKILL");
    await once(child, "exit");
  }

  await start();
  return { url, start, kill };
}
