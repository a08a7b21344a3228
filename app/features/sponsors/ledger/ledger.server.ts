import { asc, between, desc, eq, sql, sum } from "drizzle-orm";
import { z } from "zod";
import { type Actor, audit } from "~/features/auth/audit.server";
import { db, write } from "~/platform/db/database.server";
import { type Page, type Paging, requiredText, text } from "~/platform/input";
import { oneLine } from "~/platform/plain-text";
import { found } from "~/platform/refusal";
import { calendarDay } from "../day";
import { formatCents, formatDay } from "../figures";
import { campaigns, ledgerEntries, sponsors } from "../tables";
import { amountInCents } from "./amount";

export const NewEntry = z.object({
  day: calendarDay("Date"),
  kind: z.enum(ledgerEntries.kind.enumValues, "Kind must be revenue or cost"),
  source: requiredText("Source", 40).overwrite((source) => oneLine(source).toLowerCase()),
  note: text("Note", 300).default(""),
  amount: amountInCents("Amount").refine((cents) => cents !== 0, "The amount must be more than zero"),
});

type Entry = typeof ledgerEntries.$inferSelect;
export type LedgerLine = Entry & { isCampaign: boolean };

/** The admin's entries, and each campaign's whole price on its first day. */
const lines = db
  .select({
    id: ledgerEntries.id,
    day: ledgerEntries.day,
    kind: ledgerEntries.kind,
    source: ledgerEntries.source,
    note: ledgerEntries.note,
    cents: ledgerEntries.cents,
    isCampaign: sql`false`.mapWith(Boolean).as("is_campaign"),
  })
  .from(ledgerEntries)
  .unionAll(
    db
      .select({
        id: campaigns.id,
        day: campaigns.firstDay,
        kind: sql<Entry["kind"]>`'revenue'`,
        source: sql<string>`'sponsors'`,
        note: sql<string>`${sponsors.name} || ': ' || ${campaigns.headline}`,
        cents: campaigns.priceCents,
        isCampaign: sql<boolean>`true`.as("is_campaign"),
      })
      .from(campaigns)
      .innerJoin(sponsors, eq(sponsors.id, campaigns.sponsorId)),
  )
  .as("lines");

export async function listLedger({ limit, offset }: Paging): Promise<Page<LedgerLine>> {
  const rows = await db
    .select()
    .from(lines)
    .orderBy(desc(lines.day), asc(lines.isCampaign), desc(lines.id))
    .limit(limit)
    .offset(offset);
  return { rows, total: (await db.$count(ledgerEntries)) + (await db.$count(campaigns)) };
}

export type LedgerTotals = { revenue: number; costs: number; bySource: Record<string, number> };

/** In cents, over the days from `from` to `to`, both included. Without `from`, since the beginning. */
export async function readLedgerTotals({
  from = "",
  to,
}: {
  from?: string;
  to: string;
}): Promise<LedgerTotals> {
  const rows = await db
    .select({ kind: lines.kind, source: lines.source, cents: sum(lines.cents).mapWith(Number) })
    .from(lines)
    .where(between(lines.day, from, to))
    .groupBy(lines.kind, lines.source);
  const totalOf = (wanted: Entry["kind"]): number =>
    rows.reduce((total, { kind, cents }) => (kind === wanted ? total + cents : total), 0);
  const earned = rows.filter(({ kind, cents }) => kind === "revenue" && cents > 0);
  return {
    revenue: totalOf("revenue"),
    costs: totalOf("cost"),
    bySource: Object.fromEntries(earned.map(({ source, cents }) => [source, cents])),
  };
}

function describe({ kind, source, cents, day }: Omit<Entry, "id">): string {
  return `${formatCents(cents)} of ${kind} for ${source} on ${formatDay(day)}`;
}

/** Returns the entry in words, so that the admin sees how the amount was read. */
export async function addEntry(
  { amount, ...fields }: z.infer<typeof NewEntry>,
  actor: Actor,
): Promise<string> {
  const entry = { ...fields, cents: amount };
  await write(audit(actor, "added to the ledger", describe(entry)), db.insert(ledgerEntries).values(entry));
  return describe(entry);
}

export async function deleteEntry(id: number, actor: Actor): Promise<string> {
  const isThisEntry = eq(ledgerEntries.id, id);
  const [entry] = await db.select().from(ledgerEntries).where(isThisEntry);
  const words = describe(found(entry, "Entry"));
  await write(audit(actor, "deleted from the ledger", words), db.delete(ledgerEntries).where(isThisEntry));
  return words;
}
