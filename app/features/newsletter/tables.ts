import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

export const subscribers = sqliteTable("subscribers", {
  id: integer().primaryKey({ autoIncrement: true }),
  /** Trimmed and in lower case. */
  email: text().notNull().unique(),
  status: text({ enum: ["pending", "confirmed", "unsubscribed", "bounced"] }).notNull(),
  source: text().notNull(),
  signedUpAt: integer({ mode: "timestamp_ms" }).notNull(),
});
