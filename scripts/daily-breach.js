#!/usr/bin/env node
process.env.NODE_ENV = "production";
// Tells the build that a command decides what starts, not the import.
globalThis[Symbol.for("daily-breach.started")] = true;

const build = await import("../build/server/index.js");
await build.entry.module.cli(process.argv.slice(2), build);
