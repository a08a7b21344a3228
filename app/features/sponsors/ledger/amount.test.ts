import fc from "fast-check";
import { expect, it } from "vitest";
import { formatCents } from "../figures";
import { MOST_CENTS, readAmount } from "./amount";

const SEEDED = { seed: 7, numRuns: 500 };
const anyCents = fc.oneof(fc.nat(MOST_CENTS), fc.nat(200_000));

it.each([
  ["$1,200.50", 120050],
  ["1200,50", 120050],
  ["1.200,50", 120050],
  ["1 200,5 $", 120050],
  ["1'200.50", 120050],
  ["$1,200", 120000],
  ["1,200,000", 120000000],
  ["USD 19.99", 1999],
  [" 12 dollars ", 1200],
  [".5", 50],
  ["0", 0],
  ["1.15", 115],
])("reads %s", (typed, cents) => {
  expect(readAmount(typed)).toEqual({ cents });
});

it.each([
  ["1,200", "1,200 can be read two ways. Write 1200"],
  ["1.200", "two ways"],
  ["$19.999", "two ways"],
  ["0.125", "at most two decimals"],
  ["1200.505", "at most two decimals"],
  ["-5", "negative"],
  ["$-5", "negative"],
  ["($5.00)", "negative"],
  ["€12", "US dollars"],
  ["CA$12", "US dollars"],
  ["10000000.01", "at most $10,000,000.00"],
  ...["1,200,50", "12,00.50", "1.200.50", "1e3", "0x10", "5k", "1 2", "5-10", "$", ".", "5²", "NaN"].map(
    (typed) => [typed, "in digits"],
  ),
])("refuses %s and says why", (typed, reason) => {
  expect(readAmount(typed)).toEqual({ problem: expect.stringContaining(reason) });
});

it("reads back any amount as the paper, or another country, writes it", () => {
  const formats = ["en-US", "de-DE", "fr-FR", "de-CH", "sv-SE"].map(
    (locale) => new Intl.NumberFormat(locale, { minimumFractionDigits: 2 }),
  );
  fc.assert(
    fc.property(anyCents, (cents) => {
      for (const typed of [formatCents(cents), ...formats.map((format) => format.format(cents / 100))]) {
        expect(readAmount(typed), typed).toEqual({ cents });
      }
    }),
    SEEDED,
  );
});

it("gives whole cents made of the very digits typed, or a reason", () => {
  const typing = fc.string({ unit: fc.constantFrom(..."0112359,,..$ -'e"), maxLength: 9 });
  fc.assert(
    fc.property(typing, (typed) => {
      const reading = readAmount(typed);
      if ("problem" in reading) return;
      const digits = Number(typed.replace(/\D/g, ""));
      expect([digits, digits * 10, digits * 100]).toContain(reading.cents);
      expect(typed).not.toMatch(/[-e]/);
    }),
    { ...SEEDED, numRuns: 5000 },
  );
});
