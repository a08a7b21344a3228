import { inArray } from "drizzle-orm";
import { z } from "zod";
import { findCves, listCves } from "~/features/sources/cves/cves.server";
import { listHeadlines } from "~/features/sources/headlines/headlines.server";
import { severityLabel } from "~/features/sources/severity";
import { sourceOfCve } from "~/features/sources/stories.server";
import { type Cve, type Headline, headlines } from "~/features/sources/tables";
import { listWriters } from "~/features/writers/writers.server";
import { db } from "~/platform/db/database.server";
import { Id, listOf, parse, wholeNumber } from "~/platform/input";
import { LIMITS } from "~/platform/limits";
import type { FormValues } from "~/platform/web/body.server";
import { isSevere } from "./bypass";
import { ScheduleOrder } from "./orders";
import { readCalendar } from "./planning/calendar.server";
import type { Calendar, Capped } from "./planning/caps";
import { FREQUENCY_STEP, UNIT_NAMES, UNITS } from "./planning/units";

export type SourceChoice = { id: string; title: string; note: string; isChosen: boolean; bypasses: boolean };

export type ScheduleChoices = {
  headlines: SourceChoice[];
  cves: SourceChoice[];
  writers: Capped[];
  calendar: Calendar;
};

/** What another page has ticked, as `?headline=12&cve=CVE-2021-44228`. */
export const Preselection = z.object({ headline: listOf(Id).catch([]), cve: listOf(z.string()).catch([]) });

const LATEST = { unused: true, limit: 20, offset: 0 };

function ofHeadline({ id, title, source, impact }: Headline): Omit<SourceChoice, "isChosen"> {
  return { id: String(id), title, note: `${source} · ${impact} impact`, bypasses: false };
}

function ofCve(cve: Cve): Omit<SourceChoice, "isChosen"> {
  const { id, severity } = cve;
  return { id, title: sourceOfCve(cve).title, note: severityLabel(severity), bypasses: isSevere(severity) };
}

function chosenFirst<Row extends { id: unknown }>(
  chosen: Row[],
  latest: Row[],
  show: (row: Row) => Omit<SourceChoice, "isChosen">,
): SourceChoice[] {
  const others = latest.filter((row) => !chosen.some(({ id }) => id === row.id));
  return [...chosen, ...others].map((row, index) => ({ ...show(row), isChosen: index < chosen.length }));
}

/** The preselected sources, then the latest unused ones. */
export async function readScheduleChoices(
  { headline, cve }: z.infer<typeof Preselection>,
  now: number,
): Promise<ScheduleChoices> {
  const chosenHeadlines = await db
    .select()
    .from(headlines)
    .where(inArray(headlines.id, headline.slice(0, LIMITS.listLength)));
  const chosenCves = await findCves(cve.slice(0, LIMITS.listLength));
  const active = await listWriters({ activeOnly: true });
  return {
    headlines: chosenFirst(chosenHeadlines, (await listHeadlines(LATEST)).rows, ofHeadline),
    cves: chosenFirst(chosenCves, (await listCves(LATEST)).rows, ofCve),
    writers: active.map(({ id, name, postsPerDay, postsPerWeek }) => ({
      id,
      name,
      postsPerDay,
      postsPerWeek,
    })),
    calendar: await readCalendar(now),
  };
}

export function orderFromForm(form: FormValues): ScheduleOrder {
  const { unit } = parse(z.object({ unit: z.enum(UNIT_NAMES, "Choose minutes, hours or days") }), form);
  const { min, max, minutes, maxFrequency } = UNITS[unit];
  const Fields = z.object({
    story: listOf(z.string()),
    duration: wholeNumber(`The duration in ${unit}`, min, max),
    postFrequency: wholeNumber("The post frequency in minutes", FREQUENCY_STEP, maxFrequency),
  });
  const { story, duration } = parse(Fields, form);
  const articleData = story.map((id) => ({ id }));
  return parse(ScheduleOrder, { ...form, articleData, durationMinutes: duration * minutes });
}
