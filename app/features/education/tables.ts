import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { articles } from "../articles/tables";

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

/** A copy, so that a round outlives the headline and its feed. */
export type RealHeadline = { title: string; outlet: string; url: string };

/** The ten questions of each day's Real or Satire?, stored so that the day's news cannot change them. */
export const questions = sqliteTable(
  "game_questions",
  {
    /** In the paper's time zone. */
    day: text().notNull(),
    position: integer().notNull(),
    /** Null where the answer is satire. */
    real: text({ mode: "json" }).$type<RealHeadline>(),
    articleId: integer().references(() => articles.id, { onDelete: "set null" }),
  },
  (table) => [
    primaryKey({ columns: [table.day, table.position] }),
    index("game_questions_article").on(table.articleId),
  ],
);
