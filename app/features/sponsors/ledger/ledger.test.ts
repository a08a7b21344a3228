import { bookCampaign } from "@tests/support/campaigns";
import { EDITOR, useDatabase } from "@tests/support/database";
import { expect, it } from "vitest";
import { listAuditLog } from "~/features/auth/audit.server";
import { parse } from "~/platform/input";
import { addEntry, deleteEntry, listLedger, NewEntry, readLedgerTotals } from "./ledger.server";

const ENTRY = { day: "2020-02-01", kind: "revenue", source: "Stickers", amount: "12,50" };

useDatabase();

it("lists campaigns among the entries, and deletes an entry without touching a campaign of the same id", async () => {
  await bookCampaign();
  await addEntry(parse(NewEntry, ENTRY), EDITOR);
  expect((await listLedger({ limit: 10, offset: 0 })).rows).toMatchObject([
    { id: 1, isCampaign: false, source: "stickers", cents: 1250 },
    { id: 1, isCampaign: true, note: "Moatwell: A firewall for your other firewall", cents: 10000 },
  ]);

  await deleteEntry(1, EDITOR);
  await expect(deleteEntry(1, EDITOR)).rejects.toMatchObject({ status: 404 });
  expect(await readLedgerTotals({ to: "2020-12-31" })).toEqual({
    revenue: 10000,
    costs: 0,
    bySource: { sponsors: 10000 },
  });
  expect((await listAuditLog({ limit: 1, offset: 0 })).rows).toMatchObject([
    { action: "deleted from the ledger", subject: "$12.50 of revenue for stickers on February 1, 2020" },
  ]);
});

it.each([
  [{ amount: "0" }, "more than zero"],
  [{ amount: "twelve" }, "in digits"],
  [{ source: " " }, "Source is required"],
  [{ kind: "gift" }, "revenue or cost"],
  [{ day: "1/2/2020" }, "Date must be a date"],
])("refuses an entry with %o", (fields, reason) => {
  expect(() => parse(NewEntry, { ...ENTRY, ...fields })).toThrow(reason);
});
