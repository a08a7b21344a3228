import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { articles } from "../articles/tables";
import type { Analysis, Origin, Playbook } from "./reality-check";

/** The wording of an article's Reality Check. Facts about CVEs are never stored here: they change. */
export const realityChecks = sqliteTable(
  "reality_checks",
  {
    articleKey: text()
      .primaryKey()
      .references(() => articles.key, { onDelete: "cascade" }),
    origin: text().$type<Origin>().notNull(),
    stickerCandidate: integer({ mode: "boolean" }).notNull(),
    stickerTags: text({ mode: "json" }).$type<string[]>().notNull(),
    /** Null leaves the choice to the guidance table. */
    playbook: text().$type<Playbook>(),
    provider: text(),
    model: text(),
    /** What a job last put in `realWorldAnalysis`. Anything else there is the editor's, and stays. */
    summary: text(),
    /** Null while the guidance table speaks. */
    analysis: text({ mode: "json" }).$type<Analysis>(),
  },
  (table) => [index("reality_checks_stickers").on(table.stickerCandidate)],
);
