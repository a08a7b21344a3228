import { readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { BUILD_STAMP, filesUnder, ROOT, run, sourceFingerprint } from "./workspace.js";

console.error("Building, which can take a minute...");
const sources = sourceFingerprint();
run(process.execPath, ["node_modules/@remix-run/dev/dist/cli.js", "vite:build", "--logLevel", "error"], {
  NODE_ENV: "production",
});

for (const path of filesUnder("build/client").filter((name) => /\.(js|css|svg)$/.test(name))) {
  const bytes = readFileSync(ROOT + path);
  writeFileSync(`${ROOT}${path}.gz`, gzipSync(bytes, { level: 9 }));
  writeFileSync(`${ROOT}${path}.br`, brotliCompressSync(bytes));
}
writeFileSync(BUILD_STAMP, sources);
