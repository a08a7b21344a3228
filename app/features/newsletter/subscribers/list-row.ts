import { Email } from "~/platform/input";
import { oneLine, shorten } from "~/platform/plain-text";
import type { SubscriberStatus } from "../states";
import { type Columns, NO, plainWord, STATUS_WORDS, YES } from "./list-columns";
import { timeIn } from "./list-time";

export type Person = {
  email: string;
  status: SubscriberStatus;
  source: string;
  signedUpAt: Date | null;
  confirmedAt: Date | null;
  leftAt: Date | null;
  /** A time of consent that the row gives and we cannot be sure of. */
  unclearTime?: string;
};

export type SkippedRow = { row: number; value: string; reason: string };

const NOTHING = /^(|-|null|none|nan|n\/?a)$/i;

/** Without the apostrophe that keeps a spreadsheet from reading a cell as a formula. */
function unguarded(cell: string): string {
  return oneLine(cell.replace(/[\u200B-\u200D\u2060]/g, "")).replace(/^'(?=[=+\-@])/, "");
}

/** Also finds it in "Ada <ada@example.com>" and "mailto:ada@example.com". */
export function addressIn(cell: string): string | undefined {
  if (!cell.includes("@")) return undefined;
  const text = unguarded(cell).replace(/^'(.+)'$/, "$1");
  const bare = /^[^<>]*<([^<>]+)>$/.exec(text)?.[1] ?? text;
  return Email.safeParse(bare.replace(/^mailto:/i, "")).data;
}

function statusIn(cell: (name: keyof Columns) => string): SubscriberStatus | { unclear: string } {
  const [word, wish] = [cell("status"), cell("wantsMail")];
  const isMarked = (mark: string): boolean => !NOTHING.test(mark) && !NO.test(mark);
  const named = STATUS_WORDS.find(([, words]) => words.test(plainWord(word)))?.[0];
  if (named === "bounced" || isMarked(cell("bouncedAt"))) return "bounced";
  if (NO.test(wish) || NO.test(word) || isMarked(cell("leftAt"))) return "unsubscribed";
  if (word && !named && !YES.test(word)) return { unclear: word };
  // A "Subscribed" column may hold the date.
  if (wish && !YES.test(wish) && !/\d{2}/.test(wish)) return { unclear: wish };
  return named ?? "confirmed";
}

export function readRow(cells: string[], columns: Columns, row: number): Person | SkippedRow {
  const cell = (name: keyof Columns): string => unguarded(cells[columns[name] ?? -1] ?? "");
  const email = addressIn(cell("email"));
  if (!email) {
    const value = shorten(cell("email") || oneLine(cells.join(" ")), 100);
    return { row, value, reason: cell("email") ? "Not an email address" : "No email address" };
  }
  const status = statusIn(cell);
  if (typeof status !== "string") {
    const reason = `Unknown status "${shorten(status.unclear, 40)}". Use subscribed or unsubscribed`;
    return { row, value: email, reason };
  }
  return {
    email,
    status,
    source: shorten(cell("source"), 60) || "import",
    signedUpAt: timeIn(cell("signedUpAt")),
    confirmedAt: timeIn(cell("confirmedAt")),
    leftAt: timeIn(cell("leftAt")) ?? timeIn(cell("bouncedAt")),
    unclearTime: [cell("signedUpAt"), cell("confirmedAt")].find(
      (time) => !NOTHING.test(time) && !timeIn(time),
    ),
  };
}
