import { type Headline, headlines } from "~/features/sources/tables";
import { db, write } from "~/platform/db/database.server";

export const REAL_TITLES = [
  "Police seize the leak sites of an extortion crew",
  "Browser maker blocks screenshots of its windows",
  "Retailer sues contractor over help desk reset",
  "Mail gateway vendor urges admins to patch",
  "Poisoned packages found in a public registry",
];

export const OUR_TITLES = [
  "Firewall Takes Personal Day Without Telling Anyone",
  "Auditor Finds Self, Marks It Out Of Scope",
  "Password Retires After Thirty Years Of Service",
  "Intern Named Root Cause In Moving Ceremony",
  "Backup Tape Enjoys Quiet Life Abroad",
];

let added = 0;

/** Stores a headline as if a feed had just brought it. */
export function addReport(title: string, fields: Partial<Headline> = {}) {
  return write(
    db.insert(headlines).values({
      title,
      url: `https://wire.example/${++added}`,
      source: "Example Wire",
      category: "breaches",
      impact: "medium",
      publishedAt: new Date(),
      ...fields,
    }),
  );
}
