/**
 * What to do about a message that did not go:
 * - `unavailable`: the relay takes nothing just now. Wait, and hold it against no recipient.
 * - `deferred`: try this message again later.
 * - `bounced`: there is no such mailbox.
 * - `refused`: this message is not wanted, though the mailbox may exist.
 * - `operator`: our credentials or standing are at fault. Stop, and suppress nobody.
 * - `unknown`: the relay may hold the whole message, so it must not be sent again.
 */
export type MailFailure = "unavailable" | "deferred" | "bounced" | "refused" | "operator" | "unknown";

export class MailError extends Error {
  override name = "MailError";

  constructor(
    readonly failure: MailFailure,
    message: string,
  ) {
    super(message);
  }
}

/** How far the conversation had come. */
export type Stage = "connecting" | "envelope" | "body";

export type SmtpFault = { code?: string; command?: string; response?: string; responseCode?: number };

// 5.1.7 and 5.1.8 are about the sender, though many relays say them in answer to a recipient.
const OUR_FAULT = /^53[0458]|^\d{3}[ -]#?5\.(7\.\d+|1\.[78])\b/;
const NO_MAILBOX = /^\d{3}[ -]#?5\.(1\.(1|2|3|6|10)|2\.1)\b/;
// Postfix and Exim check the sender only at a recipient, and then say "User unknown" of the sender.
const BAD_SENDER = /\bsender (address|domain|verif|rejected|refused|unknown)/i;
// For relays that send no enhanced code.
const NO_RELAYING = /relay(ing)? (access )?(denied|not (permitted|allowed))|unable to relay|sender/i;
const NO_SUCH_USER = /user unknown|unknown user|no such (user|mailbox)/i;

/** A relay's words without the addresses that it quotes. */
export function withoutAddresses(reply: string): string {
  return reply.replace(/(?<![^\s<>])[^\s<>]+@[^\s<>]+/g, "…");
}

function sortRefusal({ command, response: quoting = "" }: SmtpFault): MailFailure {
  const response = withoutAddresses(quoting);
  if (command === "MAIL FROM" || OUR_FAULT.test(response) || BAD_SENDER.test(response)) return "operator";
  if (command !== "RCPT TO") return "refused";
  if (NO_MAILBOX.test(response) || NO_SUCH_USER.test(response)) return "bounced";
  return NO_RELAYING.test(response) ? "operator" : "refused";
}

export function sortFault(fault: SmtpFault, stage: Stage): MailFailure {
  const { code, command, responseCode } = fault;
  if (!responseCode) {
    if (stage === "body") return "unknown";
    if (code === "EAUTH") return "operator";
    return code === "EENVELOPE" ? "refused" : "unavailable";
  }
  if (responseCode >= 500) return stage === "connecting" ? "operator" : sortRefusal(fault);
  const isAboutRelay = stage === "connecting" || command === "MAIL FROM" || responseCode === 421;
  return isAboutRelay ? "unavailable" : "deferred";
}
