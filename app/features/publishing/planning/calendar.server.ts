import { randomUUID } from "node:crypto";
import { and, eq, exists, gt, or, type SQL } from "drizzle-orm";
import { readSettings } from "~/features/settings/settings.server";
import { writers } from "~/features/writers/tables";
import { db, type Statement, write } from "~/platform/db/database.server";
import { isWaiting } from "../queue/conditions.server";
import { lastPlan, scheduledPosts } from "../tables";
import { type Calendar, capUse, WEEK } from "./caps";

/** What counts against the caps from `now` on. `only` narrows it by a condition on the posts. */
export async function readCalendar(now: number, only?: SQL): Promise<Calendar> {
  const weekAgo = new Date(now - WEEK);
  const { writerId, byAutopilot, scheduledFor, publishedAt, bypasses } = scheduledPosts;
  const isRecent = or(and(isWaiting, gt(scheduledFor, weekAgo)), gt(publishedAt, weekAgo));
  const rows = await db
    .select({ writerId, byAutopilot, scheduledFor, publishedAt })
    .from(scheduledPosts)
    .where(and(isRecent, eq(bypasses, false), only));
  const bookings = rows.map(({ scheduledFor, publishedAt, ...post }) => ({
    ...post,
    at: (publishedAt ?? scheduledFor).getTime(),
  }));
  return { bookings, timeZone: (await readSettings()).timeZone };
}

/** Each writer's use of its caps, by the writer's id. */
export async function readCapUse(now = Date.now()): Promise<Record<number, ReturnType<typeof capUse>>> {
  const calendar = await readCalendar(now);
  const everyone = await db.select({ id: writers.id }).from(writers);
  return Object.fromEntries(everyone.map(({ id }) => [id, capUse(id, now, calendar)]));
}

/**
 * Runs a plan's statements only if no other plan was stored while it read the calendar, and plans
 * again otherwise. Every statement must be conditional on `isCurrent`.
 */
export async function commitPlan<Result>(
  plan: (isCurrent: SQL) => Promise<{ statements: Statement[]; result: Result }>,
): Promise<Result> {
  for (;;) {
    const [seen] = await db.select().from(lastPlan);
    const token = randomUUID();
    const isCurrent = exists(db.select().from(lastPlan).where(eq(lastPlan.token, token)));
    const { statements, result } = await plan(isCurrent);
    if (statements.length === 0) return result;
    const claim = db
      .insert(lastPlan)
      .values({ id: 1, token })
      .onConflictDoUpdate({
        target: lastPlan.id,
        set: { token },
        setWhere: eq(lastPlan.token, seen?.token ?? ""),
      });
    const [{ rowsAffected }] = await write(claim, ...statements);
    if (rowsAffected > 0) return result;
  }
}
