import { databaseTrouble } from "../db/database-trouble";
import { log } from "../log.server";
import { Refusal } from "../refusal";

/** Whatever was thrown, as something that can be told to the sender. Faults of ours are logged. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  log.error({ error }, "A request failed");
  const trouble = databaseTrouble(error);
  return trouble
    ? new Refusal(503, trouble)
    : new Refusal(500, "Something went wrong on our side. The server's log has the cause.");
}
