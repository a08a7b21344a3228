// Installs and builds whatever is missing or stale, so that a fresh clone needs no other step.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { findChromium } from "./chromium.js";
import { BUILD_STAMP, fingerprint, ROOT, run, sourceFingerprint } from "./workspace.js";

const INSTALL_STAMP = `${ROOT}node_modules/.installed`;

function holds(stamp, expected) {
  return existsSync(stamp) && readFileSync(stamp, "utf8") === expected;
}

const lock = fingerprint(["package-lock.json"]);
if (!holds(INSTALL_STAMP, lock)) {
  console.error("Installing packages...");
  run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]);
  writeFileSync(INSTALL_STAMP, lock);
}

if (!holds(BUILD_STAMP, sourceFingerprint())) await import("./build.js");

if (process.argv.includes("--browser") && !findChromium()) {
  const isRootOnDebian =
    process.getuid?.() === 0 &&
    /^ID=debian$/m.test(existsSync("/etc/os-release") ? readFileSync("/etc/os-release", "utf8") : "");
  console.error("Installing Chromium for the browser tests...");
  if (isRootOnDebian) {
    run("apt-get", ["update", "-qq"]);
    run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", "chromium"], {
      DEBIAN_FRONTEND: "noninteractive",
    });
  } else {
    run("npx", ["playwright", "install", "--only-shell", "chromium"]);
  }
}
