import { z } from "zod";
import { db, write } from "~/platform/db/database.server";
import { Email, parse, requiredText } from "~/platform/input";
import type { FormArgs } from "~/platform/web/page-handlers.server";
import { subscribers } from "./tables";

export const Subscription = z.object({ email: Email, source: requiredText("The source", 60).default("api") });

export type Subscribed = { success: true; alreadySubscribed: boolean; awaitingMail: boolean };

export async function subscribe({ email, source }: z.infer<typeof Subscription>): Promise<Subscribed> {
  const row = { email, source, status: "pending", signedUpAt: new Date() } as const;
  const [{ rowsAffected }] = await write(db.insert(subscribers).values(row).onConflictDoNothing());
  return { success: true, alreadySubscribed: rowsAffected === 0, awaitingMail: true };
}

/** The `subscribe` form of any reader's page. */
export async function subscribeForm({ form }: FormArgs): Promise<{ subscribed: Subscribed }> {
  return { subscribed: await subscribe(parse(Subscription, form)) };
}
