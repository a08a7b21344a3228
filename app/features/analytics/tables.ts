import { integer, sqliteTable } from "drizzle-orm/sqlite-core";

/** Has its one row while the dashboard shows the demo. The demo's figures are never stored. */
export const analyticsDemo = sqliteTable("analytics_demo", { id: integer().primaryKey() });
