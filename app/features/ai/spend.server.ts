import { desc, eq, gte, sql } from "drizzle-orm";
import { readSettings } from "~/features/settings/settings.server";
import { db, write } from "~/platform/db/database.server";
import { GiveUp } from "~/platform/jobs/job";
import { counted } from "~/platform/plain-text";
import { addDays, dayKey } from "~/platform/time";
import { aiSpend } from "./tables";

export const SPEND_DAYS = 14;

export type Usage = { inputTokens: number; outputTokens: number };
export type Budget = { budget: number; spentToday: number };

async function today(): Promise<string> {
  return dayKey(new Date(), (await readSettings()).timeZone);
}

export async function recordSpend(model: string, usage: Usage): Promise<void> {
  const set = {
    calls: sql`${aiSpend.calls} + 1`,
    inputTokens: sql`${aiSpend.inputTokens} + ${usage.inputTokens}`,
    outputTokens: sql`${aiSpend.outputTokens} + ${usage.outputTokens}`,
  };
  await write(
    db
      .insert(aiSpend)
      .values({ day: await today(), model, calls: 1, ...usage })
      .onConflictDoUpdate({ target: [aiSpend.day, aiSpend.model], set }),
  );
}

export async function readBudget(): Promise<Budget> {
  const [spent] = await db
    .select({ tokens: sql<number>`total(${aiSpend.inputTokens} + ${aiSpend.outputTokens})` })
    .from(aiSpend)
    .where(eq(aiSpend.day, await today()));
  return { budget: (await readSettings()).dailyTokenBudget, spentToday: spent?.tokens ?? 0 };
}

export async function budgetProblem(): Promise<string | null> {
  const { budget, spentToday } = await readBudget();
  if (spentToday < budget) return null;
  return `Today's budget of ${counted(budget, "token")} is spent. Raise it in Settings, or retry tomorrow.`;
}

/** A reply's size is known only afterwards, so the call that crosses the budget is the last. */
export async function refuseOverBudget(): Promise<void> {
  const problem = await budgetProblem();
  if (problem) throw new GiveUp(problem);
}

export async function listSpend(): Promise<(typeof aiSpend.$inferSelect)[]> {
  const firstDay = addDays(await today(), 1 - SPEND_DAYS);
  return db
    .select()
    .from(aiSpend)
    .where(gte(aiSpend.day, firstDay))
    .orderBy(desc(aiSpend.day), aiSpend.model);
}
