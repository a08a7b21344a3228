import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** What each model was billed for, by day in the paper's time zone. */
export const aiSpend = sqliteTable(
  "ai_spend",
  {
    day: text().notNull(),
    model: text().notNull(),
    calls: integer().notNull(),
    inputTokens: integer().notNull(),
    outputTokens: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.day, table.model] })],
);

/** A failure that only the operator can mend. It stands until that kind of call next succeeds. */
export const aiTrouble = sqliteTable("ai_trouble", {
  service: text({ enum: ["chat", "moderation"] }).primaryKey(),
  message: text().notNull(),
  since: integer({ mode: "timestamp_ms" }).notNull(),
});

export type Service = typeof aiTrouble.$inferSelect.service;
