import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { sponsors } from "../tables";
import { type AdType, PARTNERSHIP_STATES } from "./partnership";

export const partnerships = sqliteTable(
  "partnerships",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    state: text({ enum: PARTNERSHIP_STATES }).notNull().default("new"),
    sponsorId: integer().references(() => sponsors.id, { onDelete: "set null" }),
    receivedAt: integer({ mode: "timestamp_ms" }).notNull(),
    company: text().notNull(),
    email: text().notNull(),
    adType: text().$type<AdType>().notNull(),
    message: text().notNull(),
  },
  (table) => [index("partnerships_by_state").on(table.state), index("partnerships_by_email").on(table.email)],
);

export type Partnership = typeof partnerships.$inferSelect;
