import { readMailAccount } from "~/features/newsletter/mail/account.server";
import { readRelayTrouble } from "~/features/newsletter/mail/relay-trouble.server";
import { countOwedConfirmations } from "~/features/newsletter/subscribers/subscribers.server";
import { counted } from "~/platform/plain-text";
import { formatAge, MINUTE } from "~/platform/time";
import type { Watch } from "./attention";

/** A relay that is back within this time needs nobody. */
const PATIENCE_MS = 5 * MINUTE;

export const mailTrouble: Watch = async () => {
  const account = await readMailAccount();
  const trouble = account && (await readRelayTrouble(account));
  if (!trouble || (trouble.retryAt && Date.now() - trouble.since.getTime() < PATIENCE_MS)) return undefined;
  return {
    kind: "broken",
    title: trouble.retryAt
      ? `The mail server has taken nothing for ${formatAge(trouble.since, new Date())}`
      : "Mail is paused until the connection is mended",
    details: [trouble.message],
    link: { to: "/admin/settings/mail", label: "Open mail settings" },
  };
};

export const signupsWaitForMail: Watch = async () => {
  const waiting = await countOwedConfirmations();
  if (waiting === 0 || (await readMailAccount())) return undefined;
  return {
    kind: "setup",
    title: `${counted(waiting, "newsletter sign-up waits", "newsletter sign-ups wait")} for a mail server`,
    link: { to: "/admin/settings/mail", label: "Connect a mail server" },
  };
};
