import { addArticle } from "@tests/support/articles";
import { EDITOR, useDatabase } from "@tests/support/database";
import { generate } from "@tests/support/newsroom";
import { expect, it } from "vitest";
import { reviseArticle } from "~/features/articles/revise.server";
import { reports } from "~/features/newsroom/tables";
import { db, write } from "~/platform/db/database.server";
import { publishStatements } from "../publish.server";
import { scheduleArticle } from "../schedule-article.server";
import { Decision, decide, fateOf } from "./decisions.server";
import { countWaitingDrafts, placeOf } from "./waiting-drafts.server";

useDatabase();

const addDraft = () => addArticle({ status: "draft" });
const hold = () =>
  write(
    db.update(reports).set({ held: true, findings: [{ check: "editor", passage: "", reason: "Unkind." }] }),
  );

it("goes from the newest draft to the oldest, then back to one that was skipped", async () => {
  const [oldest, middle, newest] = [await addDraft(), await addDraft(), await addDraft()];
  await addArticle();
  expect(await placeOf(newest.id)).toEqual({ position: 1, total: 3, nextId: middle.id });
  const spike = ({ id, version }: typeof oldest) => decide({ id, version, decision: "spike" }, EDITOR);
  expect(await spike(middle)).toBe(`/admin/review/${oldest.id}?decided=${middle.id}`);
  expect(await spike(oldest)).toBe(`/admin/review/${newest.id}?decided=${oldest.id}`);
  expect(await spike(newest)).toBe(`/admin/review?decided=${newest.id}`);
});

it("leaves a scheduled draft off the desk unless a check holds it", async () => {
  const { article } = await generate();
  await scheduleArticle(article.id, undefined, EDITOR);
  expect(await countWaitingDrafts()).toBe(0);
  await hold();
  expect(await countWaitingDrafts()).toBe(1);
});

it.each(Decision.options)("refuses to %s a text that changed after it was read", async (decision) => {
  const { id, version } = await addDraft();
  await write(...reviseArticle(id, { content: "Something else entirely." }, EDITOR));
  await expect(decide({ id, version, decision }, EDITOR)).rejects.toThrow("has changed");
  expect(await fateOf(id)).toBeNull();
});

it("does not spike what another editor has just published", async () => {
  const { id, version } = await addDraft();
  await decide({ id, version, decision: "publish" }, EDITOR);
  await expect(decide({ id, version, decision: "spike" }, EDITOR)).rejects.toThrow("no longer a draft");
});

it.each(Decision.options)("refuses to %s a text that changes while it is being decided", async (decision) => {
  const { id, version } = await addDraft();
  const refused = expect(decide({ id, version, decision }, EDITOR)).rejects.toThrow("has changed");
  await write(...reviseArticle(id, { content: "Something else entirely." }, EDITOR));
  await refused;
  expect(await fateOf(id)).toBeNull();
});

it("carries out one decision when two editors publish and spike at once", async () => {
  const { id, version } = await addDraft();
  const [published, spiked] = await Promise.allSettled([
    decide({ id, version, decision: "publish" }, EDITOR),
    decide({ id, version, decision: "spike" }, EDITOR),
  ]);
  expect([published.status, spiked.status].sort()).toEqual(["fulfilled", "rejected"]);
  expect((await fateOf(id)).outcome).toBe(published.status === "fulfilled" ? "Published" : "Spiked");
});

it("does not spike what is published while the editor decides", async () => {
  const article = await addDraft();
  const publishing = await publishStatements(article, EDITOR, {});
  const refused = expect(decide({ ...article, decision: "spike" }, EDITOR)).rejects.toThrow(
    "no longer a draft",
  );
  await write(...publishing);
  await refused;
  expect((await fateOf(article.id)).outcome).toBe("Published");
});
