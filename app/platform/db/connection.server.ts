import { type Client, createClient, type InStatement, LibsqlError, type ResultSet } from "@libsql/client";
import { SECOND } from "../time";

export type Location = { url: string; authToken?: string };

export type Connection = {
  isLocal: boolean;
  read(statement: InStatement): Promise<ResultSet>;
  batch(statements: InStatement[]): Promise<ResultSet[]>;
  migrate(statements: InStatement[]): Promise<ResultSet[]>;
  close(): Promise<void>;
};

// A libSQL server refuses these, and looks after the same things itself.
const LOCAL_PRAGMAS = "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;";
const SERVER_TIMEOUT_MS = 15 * SECOND;

/** Writes take turns, so one request that a server never answered would hold up all the others. */
function askServer(request: Request): Promise<Response> {
  return fetch(request, { signal: AbortSignal.timeout(SERVER_TIMEOUT_MS) }).catch((error: Error) => {
    const { message } = error.cause instanceof Error ? error.cause : error;
    throw new Error(`The database server did not answer: ${message}`);
  });
}

/**
 * After one SQLITE_BUSY a libSQL connection reports later writes as done and never commits them.
 * So work takes turns on one connection, and a failure that may have spoiled it opens a new one.
 */
export async function connect(location: Location): Promise<Connection> {
  const isLocal = location.url.startsWith("file:");
  const client: Client = createClient({
    ...location,
    ...(isLocal ? { concurrency: 1, timeout: 5000 } : { fetch: askServer }),
  });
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

  async function close(): Promise<void> {
    // libSQL leaves the log unfolded, and a stopped paper's file should be whole by itself. On a full
    // disk this fails, and the log keeps the data.
    if (isLocal) await client.execute("PRAGMA wal_checkpoint(PASSIVE)").catch(() => {});
    client.close();
  }

  if (isLocal) await client.executeMultiple(LOCAL_PRAGMAS);
  return {
    isLocal,
    read: (statement) => (isLocal ? inTurn(() => client.execute(statement)) : client.execute(statement)),
    batch: (statements) => inTurn(() => client.batch(statements, "write")),
    migrate: (statements) => inTurn(() => client.migrate(statements)),
    close: () => inTurn(close),
  };
}
