import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createClient } from "@libsql/client";

export function databaseIn(dataDir: string, name = "paper.db") {
  return pathToFileURL(join(dataDir, name)).href;
}

/** Runs a statement behind the paper's back, and returns the first column. */
export async function column(url: string, sql: string) {
  const client = createClient({ url, ...(url.startsWith("file:") && { timeout: 5000 }) });
  const { rows } = await client.execute(sql).finally(() => client.close());
  return rows.map((row) => row[0]);
}

/** Spares a test the 20 seconds after which a killed worker's jobs are taken up again. */
export function endLeases(url: string) {
  return column(url, "update jobs set run_at = 0 where state = 'running'");
}
