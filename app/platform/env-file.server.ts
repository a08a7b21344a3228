import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { parse } from "dotenv";
import { decodeText } from "./text.server";

/** The process's environment, over the `.env` of the working directory. */
export async function readEnvironment(): Promise<Record<string, string | undefined>> {
  const fromFile = existsSync(".env") ? parse(await decodeText(await readFile(".env"))) : {};
  return { ...fromFile, ...process.env };
}
