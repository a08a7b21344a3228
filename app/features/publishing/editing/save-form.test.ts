import { addArticle } from "@tests/support/articles";
import { EDITOR, useDatabase } from "@tests/support/database";
import { generate } from "@tests/support/newsroom";
import { expect, it } from "vitest";
import { readArticle } from "~/features/articles/find-article.server";
import { listRevisions, readRevision } from "~/features/articles/revisions.server";
import { recall } from "~/features/newsroom/back-issues.server";
import { readRealityCheck } from "~/features/reality-check/read-reality-check.server";
import { undoDecision } from "../desk/undo.server";
import { publishArticle } from "../publish.server";
import { readEditorPage } from "./editor-page.server";
import type { EditorValues } from "./editor-values";
import { restoreRevision, updateArticle } from "./save-article.server";
import { saveEditorForm } from "./save-form.server";

useDatabase();

async function openEditor(id: number | null) {
  const { saved } = await readEditorPage(id, EDITOR);
  return (changes: Partial<EditorValues>) => saveEditorForm(id, { ...saved, ...changes }, EDITOR);
}

async function revisionsOf(id: number) {
  const { rows } = await listRevisions(id, { limit: 10, offset: 0 });
  return Promise.all(rows.map((row) => readRevision(id, row.id)));
}

it("lets one of two simultaneous saves through, and keeps the other's text", async () => {
  const { id } = await addArticle({ content: "Original" });
  const [first, second] = [await openEditor(id), await openEditor(id)];
  const results = await Promise.allSettled([
    first({ content: "First" }),
    second({ content: "Second", impact: "Lost" }),
  ]);

  expect(results).toMatchObject([{ status: "fulfilled" }, { reason: { status: 409 } }]);
  expect(await readArticle(id)).toMatchObject({ content: "First", version: 2 });
  expect((await readRealityCheck(await readArticle(id))).impact).not.toBe("Lost");
  expect(await revisionsOf(id)).toMatchObject([
    { kind: "conflict", content: "Second" },
    { kind: "replaced", content: "Original" },
  ]);
});

it("makes no revision of a save that changes nothing", async () => {
  const { id } = await addArticle();
  await (await openEditor(id))({});
  expect(await revisionsOf(id)).toEqual([]);
});

it("restores a revision, and keeps the text that it replaces", async () => {
  const { id } = await addArticle({ content: "Original", tags: ["one"] });
  await updateArticle(id, { content: "Worse", tags: [] }, EDITOR);
  const [original] = await revisionsOf(id);
  expect(await restoreRevision(id, original.id, EDITOR)).toMatchObject({
    content: "Original",
    tags: ["one"],
  });
  expect((await revisionsOf(id)).map(({ content }) => content)).toEqual(["Worse", "Original"]);
});

it("credits the editor with the Reality Check only when they changed it", async () => {
  const { id } = await addArticle();
  const untouched = await readRealityCheck(await (await openEditor(id))({ title: "New Title" }));
  expect(untouched.origin).toBe("guidance");
  const corrected = await readRealityCheck(
    await (await openEditor(id))({ impact: "Paper jams.", summary: "" }),
  );
  expect(corrected).toMatchObject({ origin: "editor", impact: "Paper jams.", summary: untouched.summary });
});

it("lets a slug follow its title until the first publication, and never after", async () => {
  await addArticle({ title: "Taken" });
  const { id } = await addArticle({ status: "draft" });
  const retitle = async (title: string) => (await updateArticle(id, { title }, EDITOR)).slug;
  expect(await retitle("Taken")).toMatch(/^taken-\w{6}$/);
  expect(await retitle("Second Thoughts")).toBe("second-thoughts");
  await publishArticle(id, EDITOR);
  expect(await retitle("Third Thoughts")).toBe("second-thoughts");
  await undoDecision(id, "publish", undefined, EDITOR);
  expect(await retitle("Fourth Thoughts")).toBe("second-thoughts");
});

it("makes a rewritten headline its writer's example", async () => {
  const { article } = await generate();
  await (await openEditor(article.id))({ title: "A Funnier Headline" });
  expect((await recall(article.author)).favourites).toEqual(["A Funnier Headline"]);
});
