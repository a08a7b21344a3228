import type { Statement } from "~/platform/db/database.server";
import type { MailError, MailFailure } from "~/platform/mail/mail-error";
import type { Mail } from "~/platform/mail/mailer.server";
import { SECOND } from "~/platform/time";
import type { DeliveryState } from "../states";

/** A message whose attempt is on record, so that a crash from here on cannot repeat it. */
export type Outgoing = {
  mail: Omit<Mail, "from">;
  /** Records how the attempt ended. */
  settle(error: MailError | null): Statement[];
};

const MOST_ATTEMPTS: Partial<Record<MailFailure, number>> = {
  // The seven waits add up to about seven and a half hours.
  deferred: 8,
  // Lets an editor get past one recipient whom the relay always turns down as our fault.
  operator: 3,
};

export type Fate = { state: DeliveryState; waitMs: number; attempts: number };

/** What becomes of a message after an attempt, given how many earlier ones count against it. */
export function fateOf(failure: MailFailure | undefined, earlierAttempts: number): Fate {
  const attempts = earlierAttempts + (failure === "unavailable" ? 0 : 1);
  const final = (state: DeliveryState): Fate => ({ state, waitMs: 0, attempts });
  if (!failure) return final("sent");
  if (failure === "bounced" || failure === "unknown") return final(failure);
  if (failure === "refused" || attempts >= (MOST_ATTEMPTS[failure] ?? Infinity)) return final("failed");
  return {
    state: "waiting",
    waitMs: failure === "deferred" ? 5 * SECOND * 4 ** earlierAttempts : 0,
    attempts,
  };
}
