import { addArticle } from "@tests/support/articles";
import { EDITOR, useDatabase } from "@tests/support/database";
import fc from "fast-check";
import { expect, it } from "vitest";
import { db, write } from "~/platform/db/database.server";
import { reviseArticle } from "./revise.server";
import { matchesSearch, matchesTitleOrSlug } from "./search.server";
import { articles } from "./tables";

useDatabase();

async function titlesFor(term: string, matches = matchesSearch): Promise<string[]> {
  const rows = await db.select().from(articles).where(matches(term)).orderBy(articles.id);
  return rows.map(({ title }) => title);
}

it.each([
  ["ВЗЛОМ", "Большой взлом"],
  ["Ж", "пожар"],
  ["éC", "Échec"],
  ["ΟΔΟΣ", "οδος"],
  ["Σ", "οδος"],
  ["ᲒᲐᲛ", "გამარჯობა"],
  ["漏洞", "发现漏洞了"],
  ["🔥", "on 🔥 now"],
  ["%", "100% safe"],
  ["0% s", "100% safe"],
  ["_", "snake_case"],
  ['"no" OR', 'said "no" or left'],
  ["'", "it's"],
  ["é*", "café*"],
])("finds %s in %s and nowhere else", async (term, content) => {
  await addArticle({ title: "Hit", content, author: "A" });
  await addArticle({ title: "Miss", content: "café plain words", author: "A" });
  expect(await titlesFor(term)).toEqual(["Hit"]);
});

it("agrees with a lower-cased substring test on title, content and author", async () => {
  const words = fc.string({ unit: fc.constantFrom(..."aAéÉжЖ%_\"'*?[]^!\\-漏"), minLength: 1, maxLength: 4 });
  const samples = fc.sample(fc.record({ title: words, content: words, author: words }), {
    seed: 1,
    numRuns: 40,
  });
  for (const sample of samples) await addArticle({ ...sample, content: sample.content.repeat(2) });
  const stored = await db.select().from(articles).orderBy(articles.id);
  const terms = fc.oneof(words, fc.constantFrom(...samples.map(({ content }) => content.toUpperCase())));

  const agrees = fc.asyncProperty(terms, async (term) => {
    const expected = stored.filter(({ title, content, author }) =>
      [title, content, author].some((text) => text.toLowerCase().includes(term.toLowerCase())),
    );
    expect(await titlesFor(term)).toEqual(expected.map(({ title }) => title));
  });
  await fc.assert(agrees, { seed: 1, numRuns: 300 });
});

it("follows edits and deletions", async () => {
  const { id } = await addArticle({ title: "Walrus" });
  await write(...reviseArticle(id, { title: "Narwhal" }, EDITOR));
  expect(await titlesFor("walrus")).toEqual([]);
  expect(await titlesFor("narwhal")).toEqual(["Narwhal"]);
  await write(db.delete(articles));
  expect(await titlesFor("narwhal")).toEqual([]);
});

it("matches only the title or slug for an admin's list", async () => {
  await addArticle({ title: "Échec Total", content: "walrus" });
  expect(await titlesFor("éCHEC", matchesTitleOrSlug)).toHaveLength(1);
  expect(await titlesFor("echec-total", matchesTitleOrSlug)).toHaveLength(1);
  expect(await titlesFor("walrus", matchesTitleOrSlug)).toEqual([]);
});
