import { expect, it } from "vitest";
import { startPaper } from "../support/paper";

const SETTINGS = { STARTER_CONTENT: "false", WORKER: "false" };

it("saves counts on stopping, without a worker, and leaves crawlers out", async () => {
  const first = await startPaper(SETTINGS);
  const story = { title: "Printer Promoted", content: "It jammed.", status: "published" };
  const { id: articleId } = (await first.admin("POST", "/api/articles", story)).body;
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
