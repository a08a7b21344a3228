import type { SubscriberStatus } from "../states";

/** Headings in lower case with nothing but their letters, the most telling first. */
const HEADINGS = {
  email: [
    /^(email|mail)(address|adresse|addresses|s)?$/,
    /^(courriel|correo(electronico)?|adresse(e?mail|electronique|courriel)|epost(adress)?)$/,
    /^(primary|work|contact|subscriber|member|customer|user|your)?email(address)?(value)?$/,
  ],
  status: [/^(email|subscription|subscriber|member|newsletter)?(status|state)$/, /^emailmarketingconsent$/],
  wantsMail: [/^(subscribedtoemails|acceptse?m?a?i?l?marketing)$/, /^(is)?(subscribed|optin|optedin)$/],
  leftAt: [
    /^(unsubtime|unsubscribedat|leftat|deletedat)$/,
    /^(is)?(unsubscribed|optout|optedout|emaildisabled)$/,
  ],
  bouncedAt: [/^(cleantime|bouncedat)$/],
  signedUpAt: [/^(signedupat|optintime|createdat|subscribedat|signupdate|dateadded)$/],
  confirmedAt: [/^(confirmedat|confirmtime)$/],
  source: [/^source$/],
};

export type Columns = Partial<Record<keyof typeof HEADINGS, number>>;

export function plainWord(cell: string): string {
  return cell
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^a-z]/g, "");
}

/** Which column holds what, by a row's headings. */
export function findColumns(cells: string[]): Columns {
  const words = cells.map((cell) => (cell.includes("@") ? "" : plainWord(cell)));
  const entries = Object.entries(HEADINGS).map(([name, patterns]) => {
    const places = patterns.map((pattern) => words.findIndex((word) => pattern.test(word)));
    return [name, places.find((place) => place >= 0)];
  });
  return Object.fromEntries(entries);
}

export const YES = /^(true|yes|y|1|x|wahr|ja|vrai|oui|s[ií]|verdadero)$/i;
export const NO = /^(false|no|n|0|falsch|nein|faux|non|falso)$/i;

/** What other systems call each status. Ghost's `free`, `paid` and `comped` are kinds of member. */
export const STATUS_WORDS: [SubscriberStatus, RegExp][] = [
  ["confirmed", /^(confirmed|subscribed|active|enabled|optedin|free|paid|comped)$/],
  ["pending", /^(pending|unconfirmed|unactivated)$/],
  ["bounced", /^(bounced?|hardbounced?|cleaned|undeliverable)$/],
  [
    "unsubscribed",
    /^(unsubscribed|(non|not)subscribed|optedout|cancell?ed|inactive|disabled|archived|deleted|complained|spam|junk|bl[ao]cklisted|transactional)$/,
  ],
];
