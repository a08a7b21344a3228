import { EDITOR, useDatabase } from "@tests/support/database";
import { expect, it } from "vitest";
import { parse } from "~/platform/input";
import { ListingFields } from "./listing";
import { addListing, readCommunity, removeSampleListings, updateListing } from "./listings.server";

useDatabase();

const add = async (form: object) => addListing(parse(ListingFields, form), EDITOR);
const read = () => readCommunity("2026-03-10");

it("removes the samples in one step, and keeps one that the editor made their own", async () => {
  const { forums } = await read();
  expect(forums.map(({ activeCount }) => activeCount)).toEqual([12, 8, 15]);
  await updateListing(
    forums[0].id,
    parse(ListingFields, { kind: "forum", title: "Ours", activeCount: "" }),
    EDITOR,
  );
  expect(await removeSampleListings(EDITOR)).toBe(4);
  expect(await read()).toMatchObject({ forums: [{ title: "Ours", activeCount: null }], amas: [] });
});

it("lists coming AMAs before past ones", async () => {
  await removeSampleListings(EDITOR);
  for (const day of ["2026-01-01", "2026-04-01", "2026-03-09", "2026-03-10"])
    await add({ kind: "ama", title: "AMA", day });
  expect((await read()).amas.map(({ day }) => day)).toEqual([
    "2026-03-10",
    "2026-04-01",
    "2026-03-09",
    "2026-01-01",
  ]);
});

it("refuses a date that does not exist, a link that is no web address, and a list that is full", async () => {
  await expect(add({ kind: "ama", title: "AMA", day: "2026-02-30" })).rejects.toThrow("Enter a date");
  await expect(add({ kind: "forum", title: "Forum", url: "javascript:void(0)" })).rejects.toThrow("https://");
  for (let count = 3; count < 50; count++) await add({ kind: "forum", title: "Forum" });
  await expect(add({ kind: "forum", title: "Forum" })).rejects.toThrow("The limit is 50");
});
