import { sqliteTable, text } from "drizzle-orm/sqlite-core";

export const settings = sqliteTable("settings", {
  key: text().primaryKey(),
  value: text().notNull(),
});

/** What was entered in Settings for each outside service, encrypted whole. */
export const connections = sqliteTable("connections", {
  id: text().primaryKey(),
  sealed: text().notNull(),
});
