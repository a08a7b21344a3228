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
  const [cached, render] = [createPageCache(), renderer()];
  await Promise.all(Array.from({ length: 200 }, () => cached("/", render)));
  await cached("/", render);
  expect(render).toHaveBeenCalledTimes(1);
});

it("renders again after a change that readers can see, and only then", async () => {
  const [cached, render] = [createPageCache(), renderer()];
  await addArticle({ status: "draft" });
  await cached("/", render);
  await addArticle({ status: "draft" });
  await cached("/", render);
  expect(render).toHaveBeenCalledTimes(1);
  await addArticle();
  await cached("/", render);
  expect(render).toHaveBeenCalledTimes(2);
  await write(db.update(writers).set({ bio: "Shown on the About page." }));
  await cached("/", render);
  expect(render).toHaveBeenCalledTimes(3);
});

it.each([[{ "cache-control": "no-store" }], [{ "cache-control": FOR_EVERY_READER, "set-cookie": "a=b" }]])(
  "never stores or shares a reply with %j",
  async (headers) => {
    const [cached, render] = [createPageCache(), renderer(headers)];
    await Promise.all([cached("/", render), cached("/", render)]);
    await cached("/", render);
    expect(render).toHaveBeenCalledTimes(3);
  },
);

it("forgets the oldest pages when it is full", async () => {
  const cached = createPageCache();
  const render = renderer(
    { "cache-control": FOR_EVERY_READER, "content-type": "image/png" },
    "x".repeat(1024 * 1024),
  );
  for (let page = 0; page < 20; page++) await cached(`/${page}`, render);
  await cached("/19", render);
  expect(render).toHaveBeenCalledTimes(20);
  await cached("/0", render);
  expect(render).toHaveBeenCalledTimes(21);
});

it("holds no more memory for a small page than it counts", async () => {
  const { body } = await pack(
    new Response("word ".repeat(200), { headers: { "content-type": "text/html" } }),
  );
  expect(body.buffer.byteLength).toBe(body.length);
});
