import { fileURLToPath } from "node:url";
import type { InStatement, InValue, Row, Value } from "@libsql/client";
import Database from "libsql";
import { LRUCache } from "lru-cache";

const MAX_STATEMENTS = 200;
const MAX_SQL_LENGTH = 100_000;

type Prepared = { statement: Database.Statement<unknown[]>; columns: string[] };

export type PreparedReads = {
  /** Null leaves it to the client: all but a plain select, and any failure, which the client reports. */
  select(statement: InStatement): { rows: Row[] } | null;
  close(): void;
};

/** The driver ends the process on a value of another type, where the client converts or refuses it. */
function isPlain(value: InValue): boolean {
  return value === null || typeof value === "string" || Number.isFinite(value);
}

/** As the client's: a list of values that also has them by name, and enumerates only the names. */
function toRow(values: unknown[], columns: string[]): Row {
  const row: Row = Object.defineProperty({} as Row, "length", { value: values.length });
  for (const [index, column] of columns.entries()) {
    const stored = values[index];
    const value = (stored instanceof Buffer ? stored.buffer : stored) as Value;
    Object.defineProperty(row, index, { value });
    if (!Object.hasOwn(row, column)) row[column] = value;
  }
  return row;
}

/**
 * The libSQL client compiles a statement each time it runs, which costs more than most of our queries do.
 * This second connection, on the client's own driver, keeps them compiled. It cannot write.
 */
export function preparedReads(url: string, timeout: number): PreparedReads {
  let database: Database.Database | undefined;
  const statements = new LRUCache<string, Prepared>({
    max: MAX_STATEMENTS,
    maxSize: MAX_SQL_LENGTH,
    sizeCalculation: (_prepared, sql) => sql.length,
    memoMethod: prepare,
  });

  function prepare(sql: string): Prepared {
    if (!database) {
      database = new Database(fileURLToPath(url), { timeout });
      database.exec("PRAGMA query_only = ON");
    }
    const statement = database.prepare<unknown[]>(sql).raw(true);
    return { statement, columns: statement.columns().map(({ name }) => name) };
  }

  function close(): void {
    statements.clear();
    database?.close();
    database = undefined;
  }

  function select(query: InStatement): { rows: Row[] } | null {
    if (typeof query === "string" || !/^\s*(select|with)\b/.test(query.sql)) return null;
    if (!Array.isArray(query.args) || !query.args.every(isPlain)) return null;
    try {
      const { statement, columns } = statements.memo(query.sql);
      return { rows: statement.all(query.args).map((values) => toRow(values as unknown[], columns)) };
    } catch {
      // A statement that failed halfway would keep the connection on an old snapshot.
      close();
      return null;
    }
  }

  return { select, close };
}
