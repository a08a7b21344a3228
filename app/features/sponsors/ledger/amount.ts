import { z } from "zod";
import { requiredText } from "~/platform/input";
import { formatCents } from "../figures";

export const MOST_CENTS = 10_000_000_00;

const DOLLAR_MARK = /^(US ?\$|USD|\$) ?| ?(US ?\$|USD|\$|dollars?)$/gi;
const OTHER_CURRENCY = /\p{Sc}|\b(EUR|GBP|CAD|AUD|CHF|JPY|INR)\b/iu;
const NEGATIVE = /^\D*[-−–(].*\d|^[^-]*\d-$/;
/** Whole dollars, plain or in threes with one kind of separator, then cents after another kind. */
const AMOUNT =
  /^(?<dollars>\d*|[1-9]\d{0,2}(?<group>[,. '’])\d{3}(?:\k<group>\d{3})*)(?:(?<point>[.,])(?<cents>\d{1,2}))?$/;
/** A thousands separator to some, and a decimal point to others. */
const AMBIGUOUS = /^([1-9]\d{0,2})([.,])(\d{3})$/;

type Reading = { cents: number } | { problem: string };

/** Reads dollars as people type them, by their digits and never through a float. */
export function readAmount(typed: string): Reading {
  const spaced = typed.replace(/\s+/g, " ").trim();
  if (NEGATIVE.test(spaced))
    return { problem: "An amount can't be negative. Enter money that went out as a cost" };
  const figure = spaced.replace(DOLLAR_MARK, "");
  if (OTHER_CURRENCY.test(figure))
    return { problem: "The ledger is in US dollars, so convert the amount first" };

  const [, before, mark, after] = AMBIGUOUS.exec(figure) ?? [];
  // A dollar sign in front says that the comma is the American one.
  if (mark && !(mark === "," && spaced.startsWith("$"))) {
    return { problem: `${figure} can be read two ways. Write ${before}${after}, or at most two decimals` };
  }
  if (/^\d*[.,]\d{3,}$/.test(figure) && !mark) return { problem: "An amount has at most two decimals" };

  const { dollars = "", group, point, cents = "" } = AMOUNT.exec(figure)?.groups ?? {};
  if (!(dollars || cents) || (group && group === point)) {
    return { problem: "Write the amount in digits, like 1200, $1,200.50 or 1200,50" };
  }
  const total = Number(dollars.replace(/\D/g, "") + cents.padEnd(2, "0"));
  return total > MOST_CENTS
    ? { problem: `An amount is at most ${formatCents(MOST_CENTS)}` }
    : { cents: total };
}

/** A form's field of dollars, parsed into cents. */
export function amountInCents(label: string): z.ZodType<number> {
  return requiredText(label, 40).transform((typed, context) => {
    const reading = readAmount(typed);
    if ("cents" in reading) return reading.cents;
    context.addIssue(reading.problem);
    return z.NEVER;
  });
}
