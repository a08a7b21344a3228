import { useDatabase } from "@tests/support/database";
import { addReport } from "@tests/support/reports";
import { expect, it } from "vitest";
import { DAY } from "~/platform/time";
import { readWeek, WeekQuery } from "./this-week.server";

useDatabase();

const read = (query = {}) => readWeek(WeekQuery.parse(query), new Date());

it("groups this week's real headlines by topic, and leaves out samples and old or undatable news", async () => {
  await addReport("Fresh", { category: "ransomware" });
  await addReport("Six days old", { publishedAt: new Date(Date.now() - 6 * DAY) });
  await addReport("Eight days old", { publishedAt: new Date(Date.now() - 8 * DAY) });
  await addReport("Sample", { isStarter: true });
  await addReport("Undated, from a first poll", { isDated: false, isBaseline: true });
  expect((await read({ topic: "nonsense" })).topics).toMatchObject([
    { name: "Breaches", total: 1, reports: [{ title: "Six days old" }] },
    { name: "Ransomware", total: 1, reports: [{ title: "Fresh" }] },
  ]);
});

it("previews a busy topic, and pages through it once chosen", async () => {
  for (let number = 1; number <= 41; number++) await addReport(`Report ${number}`);
  expect((await read()).topics[0].reports).toHaveLength(6);
  expect(await read({ topic: "breaches", page: "9" })).toMatchObject({
    page: 2,
    pageCount: 2,
    topics: [{ total: 41, reports: [{ title: "Report 1" }] }],
  });
});
