import { and, desc, eq, exists, inArray, lte, notExists, type SQL, sql } from "drizzle-orm";
import { type Actor, audit, WORKER } from "~/features/auth/audit.server";
import { changeSettings } from "~/features/auth/change-settings.server";
import { admins } from "~/features/auth/tables";
import { Settings } from "~/features/settings/settings";
import { readSettings } from "~/features/settings/settings.server";
import { db, type Statement, write } from "~/platform/db/database.server";
import { parse } from "~/platform/input";
import { Refusal } from "~/platform/refusal";
import { readMailState } from "../mail/mail-state.server";
import { deliveries, editions, subscribers } from "../tables";
import { type Decided, nextSlot, type Slot, weekOf } from "./calendar";
import { chooseStories } from "./contents.server";

const isConfirmed = eq(subscribers.status, "confirmed");

export type Started = { id: number; week: string; recipients: number };

export function listDecided(): Promise<Decided[]> {
  const { week, status, decidedAt } = editions;
  return db.select({ week, status, decidedAt }).from(editions).orderBy(desc(week)).limit(60);
}

export async function readNextSlot(): Promise<Slot> {
  return nextSlot(await readSettings(), await listDecided(), new Date());
}

function editionsOf(week: string, ...statuses: Decided["status"][]): SQL | undefined {
  return and(eq(editions.week, week), inArray(editions.status, statuses));
}

/** Records that a week sends nothing, unless its edition has gone out meanwhile. */
function close(week: string, status: "skipped" | "passed", reason: string | null = null): Statement {
  const set = { status, reason, decidedAt: new Date() };
  return db
    .insert(editions)
    .values({ week, ...set })
    .onConflictDoUpdate({ target: editions.week, set, setWhere: eq(editions.status, "passed") });
}

/** Fixes the stories and the recipients in one batch. Of two that race for a week, one gets null. */
async function start(week: string, actor: Actor, replaces: Decided["status"][]): Promise<Started | null> {
  const state = await readMailState();
  if (!state.isReady) throw new Refusal(409, state.reason);
  const articleIds = await chooseStories(await listDecided(), new Date());
  if (articleIds.length === 0) {
    throw new Refusal(409, "No story is new this week. Starter articles are never mailed");
  }
  if ((await db.$count(subscribers, isConfirmed)) === 0)
    throw new Refusal(409, "Nobody has subscribed and confirmed");

  const ofThisEdition = db.select().from(deliveries).where(eq(deliveries.editionId, editions.id));
  const isNew = and(editionsOf(week, "sending"), notExists(ofThisEdition));
  const [, , , recipients] = await write(
    db.delete(editions).where(editionsOf(week, ...replaces)),
    db
      .insert(editions)
      .values({ week, status: "sending", articleIds, decidedAt: new Date() })
      .onConflictDoNothing(),
    audit(
      actor,
      "sent",
      `the newsletter for the week of ${week}`,
      exists(db.select().from(editions).where(isNew)),
    ),
    db.insert(deliveries).select(
      sql`select null, fresh.id, ${subscribers.id}, 'waiting', 0, 0, null
        from ${subscribers}, (select ${editions.id} from ${editions} where ${isNew} limit 1) as fresh
        where ${isConfirmed}`,
    ),
  );
  const [edition] = await db.select({ id: editions.id }).from(editions).where(eq(editions.week, week));
  return edition && recipients.rowsAffected > 0
    ? { id: edition.id, week, recipients: recipients.rowsAffected }
    : null;
}

export async function readThisWeek(): Promise<{ week: string; hasGoneOut: boolean }> {
  const week = weekOf(new Date(), (await readSettings()).timeZone);
  return { week, hasGoneOut: (await db.$count(editions, editionsOf(week, "sending", "sent"))) > 0 };
}

/** Sends this week's edition, also if it was skipped. Its scheduled time then passes quietly. */
export async function sendEditionNow(actor: Actor): Promise<Started> {
  const { week, hasGoneOut } = await readThisWeek();
  const started = !hasGoneOut && (await start(week, actor, ["passed", "skipped"]));
  if (!started) throw new Refusal(409, "This week's edition has already gone out");
  return started;
}

/** The worker may come to an hour late, as on a paper first started on a Saturday. */
async function wasOwedAt(at: Date): Promise<boolean> {
  const readers = await db.$count(subscribers, and(isConfirmed, lte(subscribers.signedUpAt, at)));
  return readers > 0 && (await chooseStories(await listDecided(), at)).length > 0;
}

/** A week that cannot go at its time is closed, so that a later story or import sets nothing off. */
export async function startDueEdition(): Promise<void> {
  const { week, at } = await readNextSlot();
  if (at > new Date()) return;
  const state = await readMailState();
  if (!state.isReady && state.kind !== "setup") return;
  if (!(await wasOwedAt(at))) {
    const hadEditor = (await db.$count(admins, lte(admins.createdAt, at))) > 0;
    const reason = hadEditor ? "At its hour there was no new story, or nobody to send it to" : null;
    await write(close(week, "passed", reason));
    return;
  }
  await start(week, WORKER, ["passed"]).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    return write(close(week, "passed", error.message));
  });
}

/** Choosing an hour that has just gone by sends nothing. */
export async function changeSchedule(form: Record<string, unknown>, actor: Actor): Promise<void> {
  const { newsletterDay = "", newsletterHour = "" } = form;
  const chosen = parse(Settings, { newsletterDay, newsletterHour });
  const { timeZone } = await readSettings();
  const { week, at } = nextSlot({ ...chosen, timeZone }, await listDecided(), new Date());
  if (at <= new Date()) await write(close(week, "passed", "Its time was moved to one that had gone by"));
  await changeSettings({ newsletterDay, newsletterHour }, actor);
}

/** For a restored backup, in which what has gone out since looks unsent. */
export async function doubtUnsentEditions(): Promise<Statement[]> {
  const reason = "A backup was restored, and this may have gone out since it was made";
  const { week, at } = await readNextSlot();
  return [
    db.update(deliveries).set({ state: "unknown", detail: reason }).where(eq(deliveries.state, "waiting")),
    ...(at <= new Date() ? [close(week, "passed", reason)] : []),
  ];
}

/** `week` is the one that the editor saw, so that a second click does not skip another. */
export async function skipEdition(week: string, actor: Actor): Promise<void> {
  if (week !== (await readNextSlot()).week) throw new Refusal(409, "That edition is no longer the next one");
  await write(audit(actor, "skipped", `the newsletter for the week of ${week}`), close(week, "skipped"));
}

export async function undoSkip(week: string, actor: Actor): Promise<void> {
  const isSkipped = editionsOf(week, "skipped");
  const [, { rowsAffected }] = await write(
    audit(
      actor,
      "restored",
      `the newsletter for the week of ${week}`,
      exists(db.select().from(editions).where(isSkipped)),
    ),
    db.delete(editions).where(isSkipped),
  );
  if (rowsAffected === 0) throw new Refusal(409, "That edition is not skipped");
}
