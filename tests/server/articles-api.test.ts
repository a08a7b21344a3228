import { beforeAll, expect, it } from "vitest";
import { type Paper, startPaper } from "../support/paper";

const SETTINGS = { STARTER_CONTENT: "false", WORKER: "false", TZ: "Europe/Berlin" };

let paper: Paper;
beforeAll(async () => {
  paper = await startPaper(SETTINGS);
});

async function create(fields: object = {}, on = paper) {
  const article = { title: "Printer Promoted", content: "It **jammed**.", status: "published", ...fields };
  const { status, body } = await on.admin("POST", "/api/articles", article);
  expect(status).toBe(201);
  return body;
}

async function isSeenByReaders({ id, slug, title }: { id: number; slug: string; title: string }) {
  const paths = [`/api/articles/${id}`, `/api/articles/slug/${slug}`, `/covers/${slug}.svg`];
  const replies = await Promise.all(paths.map((path) => paper.reader("GET", path)));
  const tracked = await paper.reader("POST", "/api/track", { event: "view", articleId: id });
  const listed = await paper.reader("GET", `/api/articles?search=${encodeURIComponent(title)}`);
  const answers = new Set([
    ...[...replies, tracked].map(({ status }) => status === 200),
    listed.body.length > 0,
  ]);
  expect(answers.size, "every call agrees").toBe(1);
  return answers.has(true);
}

it("makes a draft from a title and text, classified and with a cover", async () => {
  const title = "Ransomware Gang Encrypts Own Payroll";
  const article = await create({
    title,
    content: "**Bold** <b>",
    status: undefined,
    category: "cybersecurity",
  });
  expect(article).toMatchObject({
    slug: "ransomware-gang-encrypts-own-payroll",
    status: "draft",
    category: "ransomware",
    contentHtml: "<p><strong>Bold</strong> &lt;b&gt;</p>\n",
    publishedAt: null,
    tags: [],
  });
  expect((await paper.admin("GET", article.imageUrl)).headers.get("cache-control")).toBe("no-store");
  expect((await paper.reader("GET", "/api/articles?status=draft")).body).toEqual([]);
});

it("shows readers an article only while it is published, and enables it to the status it had", async () => {
  const article = await create({ title: "Lifecycle", status: "draft" });
  const steps = [
    ["disable", "disabled"],
    ["enable", "draft"],
    ["publish", "published"],
    ["disable", "disabled"],
    ["disable", "disabled"],
    ["enable", "published"],
  ];
  for (const [change, status] of steps) {
    expect((await paper.admin("PUT", `/api/articles/${article.id}/${change}`)).body.status).toBe(status);
    expect(await isSeenByReaders(article)).toBe(status === "published");
  }
  await paper.admin("DELETE", `/api/articles/${article.id}`);
  expect(await isSeenByReaders(article)).toBe(false);
  expect((await paper.admin("GET", `/api/articles/${article.id}`)).status).toBe(404);
  await paper.admin("PUT", `/api/articles/${article.id}/restore`);
  expect(await isSeenByReaders(article)).toBe(true);
});

it("lists newest first, in pages, with the total", async () => {
  for (const day of [2, 3, 1])
    await create({ title: `Paged ${day}`, publishedAt: `2020-01-0${day}T00:00:00Z` });
  const { body, headers } = await paper.reader(
    "GET",
    "/api/articles?status=published&search=PAGED&limit=2&offset=1",
  );
  expect(body.map(({ title }: { title: string }) => title)).toEqual(["Paged 2", "Paged 1"]);
  expect(headers.get("x-total-count")).toBe("3");
});

it("keeps the instant of publication and the slug through an edit, whatever the server's zone", async () => {
  const publishedAt = "2020-07-01T10:00:00.000Z";
  const { id, slug, ...rest } = await create({ title: "Summer Time", publishedAt });
  const edited = await paper.admin("PUT", `/api/articles/${id}`, { ...rest, title: "Winter Time" });
  expect(edited.body).toMatchObject({ title: "Winter Time", slug, publishedAt });
  expect((await paper.admin("PUT", `/api/articles/${id}`, { excerpt: "Brr" })).body).toMatchObject({
    title: "Winter Time",
    publishedAt,
  });
  expect((await paper.reader("GET", `/article/${slug}`)).body).toContain(`"datePublished":"${publishedAt}"`);
});

it.each([
  ["POST", "/api/articles", { content: "x" }, 400, "Title is required"],
  ["POST", "/api/articles", { title: "x".repeat(301), content: "x" }, 400, "at most 300"],
  ["POST", "/api/articles", { title: "x", content: "x".repeat(100_001) }, 400, "at most 100,000"],
  ["POST", "/api/articles", { title: "x", content: "x", publishedAt: "soon" }, 400, "publishedAt must be"],
  ["GET", "/api/articles?status=lost", undefined, 400, "status must be"],
  ["GET", "/api/articles?limit=1001", undefined, 400, "1,000"],
  ["PUT", "/api/articles/999/disable", undefined, 404, "Article not found"],
  ["DELETE", "/api/articles/first", undefined, 404, "Article not found"],
  ["POST", "/api/track", { event: "stare", articleId: 1 }, 400, "event must be"],
  ["POST", "/api/content/clear", {}, 400, "clearArticles"],
])("says what is wrong with %s %s", async (method, path, body, status, error) => {
  expect(await paper.admin(method, path, body)).toMatchObject({
    status,
    body: { error: expect.stringContaining(error) },
  });
});

it("saves counts on stopping, without a worker, and leaves crawlers out", async () => {
  const first = await startPaper(SETTINGS);
  const { id: articleId } = await create({}, first);
  const googlebot = { "user-agent": "Mozilla/5.0 (compatible; Googlebot/2.1)" };
  await first.reader("POST", "/api/track", { event: "view", articleId }, googlebot);
  for (const event of ["view", "view", "click"])
    await first.reader("POST", "/api/track", { event, articleId });
  await first.stop();

  const second = await startPaper({ ...SETTINGS, DATA_DIR: first.dataDir });
  expect((await second.reader("GET", `/api/articles/${articleId}`)).body).toMatchObject({
    views: 2,
    clicks: 1,
  });
});
