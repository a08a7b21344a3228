import type { ResultSet } from "@libsql/client";
import { getTableColumns, isSQLWrapper, type SQL, sql } from "drizzle-orm";
import type { SQLiteInsertBase, SQLiteInsertValue, SQLiteTable } from "drizzle-orm/sqlite-core";
import { db } from "./database.server";

/** Inserts the row only if `condition` holds when its batch runs. A value may be SQL. */
export function insertWhere<Table extends SQLiteTable>(
  table: Table,
  values: SQLiteInsertValue<Table>,
  condition: SQL | undefined,
): SQLiteInsertBase<Table, "async", ResultSet> {
  const given: Record<string, unknown> = values;
  const cells = Object.entries(getTableColumns(table)).map(([key, column]) => {
    const value = given[key] === undefined ? (column.default ?? column.defaultFn?.() ?? null) : given[key];
    return isSQLWrapper(value) ? value : sql.param(value, column);
  });
  return db.insert(table).select(sql`select ${sql.join(cells, sql`, `)} where ${condition ?? sql`true`}`);
}
