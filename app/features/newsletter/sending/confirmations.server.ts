import { and, asc, eq, lte, type SQL } from "drizzle-orm";
import { readSettings } from "~/features/settings/settings.server";
import { db, type Statement, write } from "~/platform/db/database.server";
import { log } from "~/platform/log.server";
import type { MailError } from "~/platform/mail/mail-error";
import { hashToken, randomToken } from "~/platform/secrets.server";
import { writeConfirmation } from "../letters/confirmation-letter.server";
import { confirmationPath } from "../links";
import { markAsLeft } from "../subscribers/consent.server";
import { type Subscriber, subscribers } from "../tables";
import { fateOf, type Outgoing } from "./outgoing";

function isDue(): SQL {
  return lte(subscribers.confirmationDueAt, new Date());
}

export async function findDueConfirmation(): Promise<Subscriber | undefined> {
  const [due] = await db
    .select()
    .from(subscribers)
    .where(isDue())
    .orderBy(asc(subscribers.confirmationDueAt))
    .limit(1);
  return due;
}

function settle(before: Subscriber, hash: string, error: MailError | null): Statement[] {
  const { state, waitMs, attempts } = fateOf(error?.failure, before.confirmationAttempts);
  const isUntouched = and(eq(subscribers.id, before.id), eq(subscribers.confirmationHash, hash));
  if (state === "bounced") return [markAsLeft("bounced", isUntouched)];
  if (state === "failed") log.warn({ subscriber: before.id }, "The mail server refused a confirmation");
  if (state !== "waiting") return [];
  // Nothing was delivered, so the earlier link still works and the day's one mail is not used up.
  const { confirmationHash, confirmationSentAt } = before;
  const retry = { confirmationDueAt: new Date(Date.now() + waitMs), confirmationAttempts: attempts };
  return [
    db
      .update(subscribers)
      .set({ confirmationHash, confirmationSentAt, ...retry })
      .where(isUntouched),
  ];
}

/** Null if it was dealt with meanwhile. */
export async function claimConfirmation(subscriber: Subscriber, origin: string): Promise<Outgoing | null> {
  const token = randomToken();
  const hash = hashToken(token);
  const letter = writeConfirmation(await readSettings(), origin + confirmationPath(token));
  const [{ rowsAffected }] = await write(
    db
      .update(subscribers)
      .set({ confirmationHash: hash, confirmationSentAt: new Date(), confirmationDueAt: null })
      .where(and(eq(subscribers.id, subscriber.id), isDue())),
  );
  if (rowsAffected === 0) return null;
  return { mail: { ...letter, to: subscriber.email }, settle: (error) => settle(subscriber, hash, error) };
}
