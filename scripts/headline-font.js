import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";
import { ROOT } from "./workspace.js";

const PUBLISHED = `${ROOT}node_modules/@fontsource-variable/newsreader/files/newsreader-latin-opsz-normal.woff2`;
const FOLDER = `${ROOT}app/ui/fonts`;
const IN_USE = { wght: { min: 400, max: 700 }, opsz: { min: 18, max: 72 } };

/** Halves the font by dropping the weights and optical sizes that no page uses. Delete the folder to cut it anew. */
export async function cutHeadlineFont() {
  if (existsSync(`${FOLDER}/newsreader.woff2`)) return;
  const everyLetter = Array.from({ length: 0x2300 }, (_, point) => String.fromCodePoint(point)).join("");
  const font = await subsetFont(readFileSync(PUBLISHED), everyLetter, {
    targetFormat: "woff2",
    variationAxes: IN_USE,
  });
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}/newsreader.woff2`, font);
}
