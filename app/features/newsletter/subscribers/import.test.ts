import { EDITOR, useDatabase } from "@tests/support/database";
import { importList, statuses } from "@tests/support/newsletter";
import { expect, it } from "vitest";
import { listAuditLog } from "~/features/auth/audit.server";
import { db, write } from "~/platform/db/database.server";
import { subscribe } from "../subscribe.server";
import { subscribers } from "../tables";
import { exportSubscribers } from "./export.server";
import { eraseSubscriber } from "./subscribers.server";

const [ADA, BOB] = ["ada@example.com", "bob@example.com"];

useDatabase();

it.each([
  ["bare addresses", `${ADA}\n${BOB}\n`],
  ["names with addresses", `Ada <${ADA}>\rmailto:${BOB}`],
  [
    "a title, blank rows and semicolons",
    `Readers, 2026;\n;\nName;E-Mail\nAda, Countess;${ADA}\n\nBob; ${BOB}`,
  ],
  ["a title that names an address", `Emails\nExported by ed@example.com\nName,Email\nA,${ADA}\nB,${BOB}`],
  ["Excel's separator line", `\uFEFFsep=;\r\nName;Email Address\r\nA;${ADA}\r\nB;${BOB}`],
  ["Excel's Unicode text", Buffer.from(`\uFEFFName\tEmail\r\nZoë\t${ADA}\r\nB\t${BOB}`, "utf16le")],
  ["Windows-1252", Buffer.from(`Prénom;Courriel\nZoé;${ADA}\nRené;${BOB}`, "latin1")],
  ["a line break in a cell", `note,email\n"two\nlines",ADA@example.com\n"said ""hi""",${BOB}`],
  ["a heading we don't know", `Nimi,Sähköposti\nA,${ADA}\nB,${BOB}`],
  ["a second column of addresses", `Referred by,Email\neve@example.com,${ADA}\n,${BOB}`],
])("reads a list with %s", async (_kind, csv) => {
  expect(await importList(csv)).toEqual({ added: 2, skipped: 0, skippedRows: [] });
  expect(await statuses()).toEqual({ [ADA]: "confirmed", [BOB]: "confirmed" });
});

it.each([
  [
    "Mailchimp",
    `Email Address,OPTIN_TIME,UNSUB_TIME\n${ADA},2024-01-02 03:04:05,\n${BOB},,2025-01-01 00:00:00`,
  ],
  [
    "Ghost",
    `id,email,subscribed_to_emails,created_at\n1,${ADA},true,2024-01-02T03:04:05.000Z\n2,${BOB},false,`,
  ],
  [
    "a sheet",
    `Email;Status;Date added\n${ADA};Active;2024-01-02 04:04:05+01:00\n${BOB};Opted out;01/02/2024`,
  ],
])("keeps the time of consent, and who left, from %s", async (_from, csv) => {
  expect(await importList(csv)).toMatchObject({ added: 1, skipped: 1 });
  expect(await db.select().from(subscribers)).toMatchObject([
    { email: ADA, status: "confirmed", signedUpAt: new Date("2024-01-02T03:04:05Z") },
    { email: BOB, status: "unsubscribed" },
  ]);
});

it("reports each skipped row with its number and cause", async () => {
  const rows = ["email,status", ADA, "", "ada at example", "ADA@example.com", `${BOB},maybe`, ",active"];
  expect((await importList(rows.join("\n"))).skippedRows).toEqual([
    { row: 4, value: "ada at example", reason: "Not an email address" },
    { row: 5, value: ADA, reason: "Same address as row 2" },
    { row: 6, value: BOB, reason: 'Unknown status "maybe". Use subscribed or unsubscribed' },
    { row: 7, value: "active", reason: "No email address" },
  ]);
});

it("says so when it cannot keep a date", async () => {
  const { added, warning } = await importList(`email,created_at\n${ADA},01/02/2024`);
  expect([added, warning]).toEqual([1, expect.stringContaining('"01/02/2024" in row 2')]);
});

it("never signs up again someone who left or was erased", async () => {
  await importList(`${ADA}\n${BOB}`);
  await importList(`email,status\n${ADA},subscribed\n${ADA},unsubscribed`);
  await eraseSubscriber(2, EDITOR);
  expect(await importList(`${ADA}\n${BOB}`)).toMatchObject({ added: 0, skipped: 2 });
  expect(await statuses()).toEqual({ [ADA]: "unsubscribed" });
  expect(JSON.stringify(await listAuditLog({ limit: 10, offset: 0 }))).not.toContain(BOB);
});

it.each([
  ["", /no column headed "Email"/],
  ["PK\x03\x04", /Save the list as CSV/],
  [`email,note\n${ADA},fine\n${BOB},"unclosed`, /not valid CSV/],
])("refuses %j whole, and names the cause", async (csv, cause) => {
  await expect(importList(csv)).rejects.toThrow(cause);
  expect(await statuses()).toEqual({});
});

it("exports no cell as a formula, and reads its own export back", async () => {
  await importList(`email,status\n+ada@example.com,subscribed\n${BOB},cleaned`);
  await subscribe({ email: "eve@example.com", source: "=1+1;=2+2" });
  const [before, csv] = [await statuses(), await exportSubscribers()];
  expect(csv).not.toMatch(/(^|[,;\t])"?[=+\-@]/m);
  await write(db.delete(subscribers));
  await importList(csv);
  expect(await statuses()).toEqual(before);
});
