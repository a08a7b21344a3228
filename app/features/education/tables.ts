import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** A forum or an AMA. Both take place elsewhere, and the hub lists them. */
export const listings = sqliteTable("hub_listings", {
  id: integer().primaryKey({ autoIncrement: true }),
  kind: text({ enum: ["forum", "ama"] }).notNull(),
  title: text().notNull(),
  description: text().notNull().default(""),
  url: text(),
  /** A forum's active discussions, as the editor last counted them. */
  activeCount: integer(),
  /** An AMA's date, as "2026-03-10". */
  day: text(),
  isSample: integer({ mode: "boolean" }).notNull().default(false),
});

export type Listing = typeof listings.$inferSelect;
