import { setTimeout } from "node:timers/promises";
import { ROOT } from "../workspace.js";
import { freshAddress, startPaper, startServer } from "./processes.js";
import { record } from "./report.js";

const SUBSCRIBERS = 1000;
const READER_EVERY_MS = 10;
/** An import empties the page cache as it ends, and the readers who refill it count too. */
const AFTERMATH_MS = 200;

/** Readers arrive on a clock, not in answer to replies, so a stall counts against all who met it. */
async function p99During(urls, work) {
  const visits = [];
  const timer = setInterval(() => {
    const started = performance.now();
    const visit = fetch(urls[visits.length % urls.length]).then(async (reply) => {
      await reply.arrayBuffer();
      if (!reply.ok) throw new Error(`A reader got ${reply.status}`);
      return performance.now() - started;
    });
    visits.push(visit);
  }, READER_EVERY_MS);
  await work()
    .then(() => setTimeout(AFTERMATH_MS))
    .finally(() => clearInterval(timer));
  const waits = (await Promise.all(visits)).sort((a, b) => a - b);
  return waits[Math.floor(waits.length * 0.99)];
}

export async function whileTheNewsroomWorks(folder) {
  const [world, relay] = [freshAddress(), freshAddress()];
  const ports = [world, relay].map((url) => new URL(url).port);
  const services = await startServer(world, [
    process.execPath,
    `${ROOT}scripts/bench/outside-world.js`,
    ...ports,
  ]);
  const paper = await startPaper(folder.dataDir, {
    ALLOW_PRIVATE_URLS: "true",
    NVD_API_URL: `${world}/nvd`,
    KEV_URL: `${world}/kev`,
    EPSS_API_URL: `${world}/epss`,
    SMTP_URL: relay.replace("http", "smtp"),
    MAIL_FROM: "paper@example.com",
  });
  const urls = ["/", `/article/${folder.newest[0].slug}`, "/rss.xml"].map((path) => paper.url + path);

  const outlines = Array.from({ length: 12 }, (_, index) => `<outline xmlUrl="${world}/feed-${index}"/>`);
  const addresses = Array.from({ length: SUBSCRIBERS }, (_, index) => `reader${index}@example.com`);
  await paper.call("POST", "/api/settings", { key: "mailsPerMinute", value: "100000" });
  await paper.call("POST", "/api/newsletter/import", ["email", ...addresses].join("\n"));
  await paper.call("POST", "/api/articles", {
    title: "This Week's Story",
    content: "It happened.",
    status: "published",
  });
  await paper.call(
    "POST",
    "/api/feeds/import",
    `<opml version="2.0"><body>${outlines.join("")}</body></opml>`,
  );

  await p99During(urls, () => setTimeout(1000));

  async function bringIn(path, expected) {
    const { created } = await paper.call("POST", path);
    if (created !== expected) throw new Error(`${path} stored ${created} records, not ${expected}`);
  }
  async function sendEdition() {
    await paper.call("POST", "/api/newsletter/send");
    while (Number(await (await fetch(`${world}/mails`)).text()) < SUBSCRIBERS) await setTimeout(200);
  }
  const chores = {
    "a 2,000-record NVD page": () => bringIn("/api/cve-database/refresh", 2000),
    "a poll of twelve feeds": () => bringIn("/api/headlines/fetch", 600),
    "a send to 1,000 subscribers": sendEdition,
  };
  for (const [name, work] of Object.entries(chores)) {
    record(
      `Readers' p99 during ${name}`,
      { ours: await p99During(urls, work), unit: " ms" },
      { atMost: 100 },
    );
  }
  await Promise.all([paper.stop(), services.stop()]);
}
