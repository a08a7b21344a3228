import { eq, sql } from "drizzle-orm";
import type { SQLiteUpdateSetSource } from "drizzle-orm/sqlite-core";
import { db, type Statement } from "~/platform/db/database.server";
import { found } from "~/platform/refusal";
import type { Health } from "../health.server";
import { cveServices } from "../tables";

export type CveService = typeof cveServices.$inferSelect;

export async function readService(name: CveService["name"]): Promise<CveService> {
  const [service] = await db.select().from(cveServices).where(eq(cveServices.name, name));
  return found(service, name);
}

export function updateService(
  name: CveService["name"],
  change: SQLiteUpdateSetSource<typeof cveServices>,
): Statement {
  return db.update(cveServices).set(change).where(eq(cveServices.name, name));
}

export type CveServiceHealth = Health & Pick<CveService, "name">;

export async function listCveServices(): Promise<CveServiceHealth[]> {
  const { name, checkedAt, succeededAt, failingSince, lastError, retryAt } = cveServices;
  return await db
    .select({ name, checkedAt, succeededAt, failingSince, lastError, retryAt })
    .from(cveServices)
    .orderBy(sql`rowid`);
}
