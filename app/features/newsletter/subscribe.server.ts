import { and, eq, ne, sql } from "drizzle-orm";
import { z } from "zod";
import { db, write } from "~/platform/db/database.server";
import { Email, parse, requiredText } from "~/platform/input";
import { randomToken } from "~/platform/secrets.server";
import { DAY } from "~/platform/time";
import type { FormArgs } from "~/platform/web/page-handlers.server";
import { readMailState } from "./mail/mail-state.server";
import { subscribers } from "./tables";

export const Subscription = z.object({ email: Email, source: requiredText("The source", 60).default("api") });

export type Subscribed = { success: true; alreadySubscribed: boolean; awaitingMail: boolean };

/** Only asks for a confirmation. Someone who left stays gone until they follow its link. */
export async function subscribe({ email, source }: z.infer<typeof Subscription>): Promise<Subscribed> {
  const now = new Date();
  const { status, confirmationSentAt, confirmationDueAt } = subscribers;
  const nextAllowed = sql`max(${now.getTime()}, coalesce(${confirmationSentAt}, 0) + ${DAY})`;
  const holdsLink = sql`${subscribers.confirmationHash} is not null and ${nextAllowed} > ${now.getTime()}`;
  const [[before]] = await write(
    db.select({ status }).from(subscribers).where(eq(subscribers.email, email)),
    db
      .insert(subscribers)
      .values({
        email,
        source,
        status: "pending",
        signedUpAt: now,
        unsubscribeToken: randomToken(),
        confirmationDueAt: now,
      })
      .onConflictDoUpdate({
        target: subscribers.email,
        set: { source, signedUpAt: now, confirmationDueAt: nextAllowed, confirmationAttempts: 0 },
        setWhere: and(ne(status, "confirmed"), sql`${confirmationDueAt} is null and not (${holdsLink})`),
      }),
  );
  const alreadySubscribed = before?.status === "pending" || before?.status === "confirmed";
  const awaitingMail = before?.status !== "confirmed" && !(await readMailState()).isReady;
  return { success: true, alreadySubscribed, awaitingMail };
}

/** The `subscribe` form of any reader's page. */
export async function subscribeForm({ form }: FormArgs): Promise<{ subscribed: Subscribed }> {
  return { subscribed: await subscribe(parse(Subscription, form)) };
}
