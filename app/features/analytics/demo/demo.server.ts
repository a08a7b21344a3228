import { eq } from "drizzle-orm";
import { type Actor, audit } from "~/features/auth/audit.server";
import { db, write } from "~/platform/db/database.server";
import { analyticsDemo } from "../tables";

export async function isDemoShowing(): Promise<boolean> {
  return (await db.$count(analyticsDemo)) > 0;
}

export async function showDemo(actor: Actor): Promise<void> {
  await write(
    audit(actor, "created", "the analytics demo", eq(db.$count(analyticsDemo), 0)),
    db.insert(analyticsDemo).values({ id: 1 }).onConflictDoNothing(),
  );
}

export async function removeDemo(actor: Actor): Promise<void> {
  await write(
    audit(actor, "removed", "the analytics demo", eq(db.$count(analyticsDemo), 1)),
    db.delete(analyticsDemo),
  );
}
