import { type Client, createClient, type InStatement, LibsqlError, type ResultSet } from "@libsql/client";

export type Location = { url: string; authToken?: string };

export type Connection = {
  isLocal: boolean;
  read(statement: InStatement): Promise<ResultSet>;
  batch(statements: InStatement[]): Promise<ResultSet[]>;
  migrate(statements: InStatement[]): Promise<ResultSet[]>;
  close(): Promise<void>;
};

// A libSQL server refuses these, and looks after the same things itself.
const LOCAL_PRAGMAS = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;";

/**
 * After one SQLITE_BUSY a libSQL connection reports later writes as done and never commits them.
 * So work takes turns on one connection, and a failure that may have spoiled it opens a new one.
 */
export async function connect(location: Location): Promise<Connection> {
  const isLocal = location.url.startsWith("file:");
  const client: Client = createClient({ ...location, ...(isLocal && { concurrency: 1, timeout: 5000 }) });
  let lastTurn: Promise<unknown> = Promise.resolve();
  let isSpoiled = false;

  async function attempt<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      if (isSpoiled) {
        await client.reconnect();
        await client.executeMultiple(LOCAL_PRAGMAS);
        isSpoiled = false;
      }
      return await work();
    } catch (error) {
      isSpoiled ||= isLocal && error instanceof LibsqlError && /BUSY|LOCKED|FULL|IOERR/.test(error.code);
      throw error;
    }
  }

  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = lastTurn.then(() => attempt(work));
    lastTurn = turn.catch(() => {});
    return turn;
  }

  if (isLocal) await client.executeMultiple(LOCAL_PRAGMAS);
  return {
    isLocal,
    read: (statement) => (isLocal ? inTurn(() => client.execute(statement)) : client.execute(statement)),
    batch: (statements) => inTurn(() => client.batch(statements, "write")),
    migrate: (statements) => inTurn(() => client.migrate(statements)),
    close: () => inTurn(async () => client.close()),
  };
}
