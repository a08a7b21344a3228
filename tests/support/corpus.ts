import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe } from "vitest";

const folder = process.env.CORPUS_DIR ?? "";

/** `describe` for tests on captured feeds and records, which are not ours to ship. */
export function describeCorpus(name: string, tests: () => void) {
  if (existsSync(join(folder, "expected.json"))) return describe(name, tests);
  console.warn(`Skipped "${name}": CORPUS_DIR does not name a folder of captured data.`);
  describe(name, (it) => it.skip("needs CORPUS_DIR"));
}

export function corpusFile(path: string) {
  return readFileSync(join(folder, path));
}
