import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "./paper";
import { scratchFolder } from "./scratch";

/** What an install of the package gives: the files it ships, and no development tools to import. */
export function installPackage() {
  const { files, dependencies, bin } = JSON.parse(readFileSync(`${ROOT}package.json`, "utf8"));
  const folder = scratchFolder();
  for (const path of [...files, "package.json"]) cpSync(ROOT + path, join(folder, path), { recursive: true });
  for (const name of Object.keys(dependencies)) {
    const link = join(folder, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(`${ROOT}node_modules/${name}`, link, "junction");
  }
  return { folder, command: [process.execPath, join(folder, bin["daily-breach"])] };
}
