import { eq } from "drizzle-orm";
import { db, type Statement, write } from "~/platform/db/database.server";
import { describeError } from "~/platform/log.server";
import { NeedsOperator } from "./failure";
import { aiConnected } from "./provider.server";
import { budgetProblem } from "./spend.server";
import { aiTrouble, type Service } from "./tables";

/** Runs a call, and keeps for the Overview any failure that only the operator can mend. */
export async function watched<Result>(service: Service, call: () => Promise<Result>): Promise<Result> {
  try {
    const result = await call();
    const standing = eq(aiTrouble.service, service);
    if (await db.$count(aiTrouble, standing)) await write(db.delete(aiTrouble).where(standing));
    return result;
  } catch (error) {
    if (error instanceof NeedsOperator) {
      const message = describeError(error);
      await write(
        db
          .insert(aiTrouble)
          .values({ service, message, since: new Date() })
          .onConflictDoUpdate({ target: aiTrouble.service, set: { message } }),
      );
    }
    throw error;
  }
}

/** For the batch that changes the connection: the old failures say nothing of the new one. */
export function forgetTrouble(): Statement {
  return db.delete(aiTrouble);
}

/** Why the provider cannot be used now, in a sentence: a bad key, an empty balance or a spent budget. */
export async function aiProblem(): Promise<string | null> {
  if (!(await aiConnected())) return null;
  const [trouble] = await db.select().from(aiTrouble).orderBy(aiTrouble.service).limit(1);
  return (await budgetProblem()) ?? trouble?.message ?? null;
}
