import { setTimeout } from "node:timers/promises";
import { expect, it } from "vitest";
import { seededRandom } from "~/platform/random";
import { column, databaseIn, endLeases } from "../support/inspect";
import { type Paper, startPaper } from "../support/paper";
import { scratchFolder } from "../support/scratch";

const KILLS = Number(process.env.KILLS ?? 3);

it("loses nothing that it acknowledged, and does nothing twice, when killed under writes", {
  timeout: 120_000 + KILLS * 20_000,
}, async () => {
  const settings = { DATA_DIR: scratchFolder(), STARTER_CONTENT: "false" };
  const random = seededRandom(9);
  const titles: string[] = [];
  const batches: string[] = [];
  let serial = 0;

  async function publish(paper: Paper) {
    const article = {
      title: `Story ${++serial}`,
      content: "It happened again. ".repeat(200),
      status: "published",
    };
    const { status } = await paper.admin("POST", "/api/articles", article);
    expect(status).toBe(201);
    titles.push(article.title);
  }

  async function commission(paper: Paper) {
    const order = { headlines: [{ title: `Ransomware halts mill ${++serial}` }], writer: { id: 1 } };
    const { status, body } = await paper.admin("POST", "/api/generate-bulk", order);
    expect(status).toBe(202);
    batches.push(body.batchId);
  }

  async function untilKilled(write: () => Promise<void>) {
    try {
      for (;;) await write();
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
    }
  }

  for (let kill = 0; kill < KILLS; kill++) {
    const paper = await startPaper(settings);
    const writers = [1, 2, 3].map(() => untilKilled(() => publish(paper)));
    await commission(paper);
    // Counted in writes, so that a slow machine is not killed before it has made any.
    for (let left = random() * 4; left > 0; left--) await publish(paper);
    await setTimeout(random() * 100);
    await Promise.all([paper.stop("SIGKILL"), ...writers]);
  }

  const database = databaseIn(settings.DATA_DIR);
  await endLeases(database);
  const paper = await startPaper(settings);
  for (const id of batches)
    await expect.poll(async () => (await paper.admin("GET", `/api/batches/${id}`)).body.done).toBe(1);
  await paper.stop();

  const stored = await column(database, "select title from articles where origin = 'editor'");
  expect(titles.filter((title) => !stored.includes(title))).toEqual([]);
  expect(new Set(stored).size).toBe(stored.length);
  expect(await column(database, "select id from articles where origin = 'templates'")).toHaveLength(KILLS);
  expect(await column(database, "PRAGMA integrity_check")).toEqual(["ok"]);
  expect(await column(database, "PRAGMA foreign_key_check")).toEqual([]);
  if (process.env.KILLS)
    console.info(`${KILLS} kills, ${titles.length + batches.length} acknowledged writes`);
});
