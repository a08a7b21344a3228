import { addArticle } from "@tests/support/articles";
import { useDatabase } from "@tests/support/database";
import { expect, it, vi } from "vitest";
import { writers } from "~/features/writers/tables";
import { db, write } from "../db/database.server";
import { FOR_EVERY_READER } from "../web/headers";
import { createPageCache, pack } from "./page-cache.server";

useDatabase();

const renderer = (headers = { "cache-control": FOR_EVERY_READER }, body = "page") =>
  vi.fn(() => pack(new Response(body, { headers })));

it("renders a cold page once for a crowd", async () => {
  const [cache, render] = [createPageCache(), renderer()];
  await Promise.all(Array.from({ length: 200 }, () => cache.fetch("/", render)));
  await cache.fetch("/", render);
  expect(render).toHaveBeenCalledTimes(1);
});

it("renders again after a change that readers can see, and only then", async () => {
  const [cache, render] = [createPageCache(), renderer()];
  await addArticle({ status: "draft" });
  await cache.fetch("/", render);
  await addArticle({ status: "draft" });
  await cache.fetch("/", render);
  expect(render).toHaveBeenCalledTimes(1);
  expect(cache.ready("/")).toMatchObject({ status: 200 });
  await addArticle();
  expect(cache.ready("/")).toBeUndefined();
  await cache.fetch("/", render);
  expect(render).toHaveBeenCalledTimes(2);
  await write(db.update(writers).set({ bio: "Shown on the About page." }));
  await cache.fetch("/", render);
  expect(render).toHaveBeenCalledTimes(3);
});

it.each([[{ "cache-control": "no-store" }], [{ "cache-control": FOR_EVERY_READER, "set-cookie": "a=b" }]])(
  "never stores or shares a reply with %j",
  async (headers) => {
    const [cache, render] = [createPageCache(), renderer(headers)];
    await Promise.all([cache.fetch("/", render), cache.fetch("/", render)]);
    await cache.fetch("/", render);
    expect(render).toHaveBeenCalledTimes(3);
  },
);

it("forgets the oldest pages when it is full", async () => {
  const cache = createPageCache();
  const render = renderer(
    { "cache-control": FOR_EVERY_READER, "content-type": "image/png" },
    "x".repeat(1024 * 1024),
  );
  for (let page = 0; page < 20; page++) await cache.fetch(`/${page}`, render);
  await cache.fetch("/19", render);
  expect(render).toHaveBeenCalledTimes(20);
  await cache.fetch("/0", render);
  expect(render).toHaveBeenCalledTimes(21);
});

it("holds no more memory for a small page than it counts", async () => {
  const { body } = await pack(
    new Response("word ".repeat(200), { headers: { "content-type": "text/html" } }),
  );
  expect(body.buffer.byteLength).toBe(body.length);
});
