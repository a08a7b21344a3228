import { and, eq, gt, type SQL } from "drizzle-orm";
import { aiProblem } from "~/features/ai/problem.server";
import type { Settings } from "~/features/settings/settings";
import { readSettings } from "~/features/settings/settings.server";
import type { Writer } from "~/features/writers/tables";
import { listWriters } from "~/features/writers/writers.server";
import { db, type Statement } from "~/platform/db/database.server";
import { insertWhere } from "~/platform/db/insert-where";
import { commission, sourceKey } from "../commission.server";
import { commitPlan, readCalendar } from "../planning/calendar.server";
import { WEEK } from "../planning/caps";
import { autopilotDecisions } from "../tables";
import { readCandidates, readCovered } from "./candidates.server";
import { chooseStories, type Decision, type Situation } from "./choose";

/** Why autopilot is choosing nothing at all, or null while it is at work. */
export async function whyIdle({ autopilot, paused }: Settings): Promise<string | null> {
  if (autopilot === "off") return "Autopilot is off.";
  if (paused) return "The paper is paused.";
  return aiProblem();
}

/** Autopilot's numbers, and what it has chosen in the last week. */
export async function readStanding(
  settings: Settings,
  now: number,
): Promise<Omit<Situation<Writer>, "covered">> {
  const { isChosen, decidedAt, writerId, isUrgent, category } = autopilotDecisions;
  const chosen = await db
    .select({ decidedAt, writerId, isUrgent, category })
    .from(autopilotDecisions)
    .where(and(eq(isChosen, true), gt(decidedAt, new Date(now - WEEK))))
    .orderBy(decidedAt, autopilotDecisions.id);
  return {
    now,
    publishes: settings.autopilot === "publish",
    storiesPerDay: settings.autopilotStoriesPerDay,
    urgentPerDay: settings.urgentCvesPerDay,
    writers: await listWriters({ activeOnly: true }),
    calendar: await readCalendar(now),
    choices: chosen.map((row) => ({ ...row, at: row.decidedAt.getTime(), byAutopilot: true })),
  };
}

function record(
  { candidate, reason, writer }: Decision<Writer>,
  assignmentId: string | null,
  when: SQL,
): Statement {
  const { source, isUrgent, category } = candidate;
  const verdict = {
    isChosen: Boolean(writer),
    reason,
    writerId: writer?.id,
    assignmentId,
    decidedAt: new Date(),
  };
  const story = {
    sourceKey: sourceKey(source),
    title: source.title,
    outlet: source.outlet,
    isUrgent,
    category,
  };
  return insertWhere(autopilotDecisions, { ...story, ...verdict }, when).onConflictDoUpdate({
    target: autopilotDecisions.sourceKey,
    set: verdict,
  });
}

/** Looks at the news once. A story that was skipped is considered again for as long as it is fresh. */
export async function runAutopilot(): Promise<void> {
  const settings = await readSettings();
  if (await whyIdle(settings)) return;

  await commitPlan(async (when) => {
    const now = Date.now();
    const { sourceKey: key, isChosen, reason, decidedAt } = autopilotDecisions;
    const rows = await db
      .select({ key, isChosen, reason })
      .from(autopilotDecisions)
      .where(gt(decidedAt, new Date(now - WEEK)));
    const earlier = new Map(rows.map((row) => [row.key, row]));
    const candidates = (await readCandidates(now)).filter(
      ({ source }) => !earlier.get(sourceKey(source))?.isChosen,
    );
    if (candidates.length === 0) return { statements: [], result: undefined };

    const situation = { ...(await readStanding(settings, now)), covered: await readCovered(now) };
    const decisions = chooseStories(candidates, situation);
    const orders = decisions.flatMap((decision) => {
      const { candidate, writer, at } = decision;
      const post = at === undefined ? undefined : { scheduledFor: new Date(at), byAutopilot: true };
      return writer
        ? [
            {
              decision,
              source: candidate.source,
              voice: writer,
              writerId: writer.id,
              isUnattended: true,
              post,
            },
          ]
        : [];
    });
    const newlySkipped = decisions.filter(
      (decision) =>
        !decision.writer && decision.reason !== earlier.get(sourceKey(decision.candidate.source))?.reason,
    );
    const commissioned = commission(orders, { when });
    const statements = [
      ...commissioned.statements,
      ...newlySkipped.map((decision) => record(decision, null, when)),
      ...commissioned.assignments.map(({ decision, id }) => record(decision, id, when)),
    ];
    return { statements, result: undefined };
  });
}
