import { kevRow, nvdCve, startFakeCveServices } from "@tests/fakes/cve-services";
import { rss, startFakeFeeds } from "@tests/fakes/feeds";
import { startPaper } from "@tests/support/paper";
import { expect, it } from "vitest";

const site = await startFakeFeeds();
const services = await startFakeCveServices();
const stories = [
  {
    title: "Ransomware gang hits retailer",
    link: "https://gazette.example/2",
    pubDate: new Date("2026-03-05T10:00:00Z"),
  },
  {
    title: "Retailer confirms data breach",
    link: "https://gazette.example/1",
    pubDate: new Date("2026-03-04T10:00:00Z"),
  },
];
const paper = await startPaper({
  ...services.env,
  FEED_URLS: site.serve("/gazette.xml", rss(stories)),
  ALLOW_PRIVATE_URLS: "true",
  STARTER_CONTENT: "false",
  WORKER: "false",
});

it("fetches headlines, and lists them newest first with their sources and topics", async () => {
  expect((await paper.admin("POST", "/api/headlines/fetch")).body).toEqual({
    fetched: 2,
    created: 2,
    errors: [],
  });
  const { body, headers } = await paper.admin("GET", "/api/headlines?limit=1");
  expect(headers.get("x-total-count")).toBe("2");
  expect(body).toMatchObject([
    { url: stories[0].link, processed: false, publishedAt: "2026-03-05T10:00:00.000Z" },
  ]);
  expect((await paper.admin("GET", "/api/headlines?category=breaches")).body).toMatchObject([
    { title: stories[1].title },
  ]);
  expect((await paper.admin("GET", "/api/headlines/sources")).body).toEqual(["The Patch Gazette"]);
  expect((await paper.admin("GET", "/api/headlines/topics")).body).toEqual(["breaches", "ransomware"]);
  expect((await paper.admin("POST", "/api/headlines/fetch", { source: "Nobody" })).status).toBe(404);
});

it("adds, changes and removes a feed, and lists it with its last error", async () => {
  const added = await paper.admin("POST", "/api/feeds", { url: `${site.origin}/gone.xml`, name: "Gone" });
  expect(added.status).toBe(201);
  const path = `/api/feeds/${added.body.id}`;
  await paper.admin("PUT", path, { isPaused: true });
  expect((await paper.admin("GET", "/api/feeds")).body[0]).toMatchObject({
    name: "Gone",
    isPaused: true,
    lastError: expect.stringContaining("404"),
  });
  expect((await paper.admin("PUT", path, {})).status).toBe(400);
  expect([(await paper.admin("DELETE", path)).status, (await paper.admin("DELETE", path)).status]).toEqual([
    200, 404,
  ]);
  expect((await paper.admin("POST", "/api/feeds", { url: "nonsense" })).body.fields).toHaveProperty("url");
});

it("imports and exports OPML, also past the size of an ordinary body", async () => {
  const opml = `<opml><body>${" ".repeat(2_000_000)}<outline title="Other" xmlUrl="${site.origin}/other.xml"/></body></opml>`;
  expect((await paper.admin("POST", "/api/feeds/import", opml)).body).toEqual({ added: 1, skipped: 0 });
  expect((await paper.admin("GET", "/api/feeds/export")).body).toContain('text="Other"');
  expect(await paper.admin("POST", "/api/feeds/import", "hello")).toMatchObject({
    status: 400,
    body: { error: expect.stringContaining("OPML") },
  });
});

it("refreshes and searches the CVE database, and answers 502 when NVD fails", async () => {
  Object.assign(services, {
    nvd: [nvdCve("CVE-2026-0001", { score: null })],
    kev: [kevRow("CVE-2019-0002")],
  });
  expect((await paper.admin("POST", "/api/cve-database/refresh")).body).toEqual({
    fetched: 2,
    created: 2,
    errors: [],
  });
  expect((await paper.admin("GET", "/api/cve-database?search=sql+INJ")).body).toMatchObject([
    {
      id: "CVE-2026-0001",
      severity: null,
      severityBand: "Unscored",
      knownExploited: false,
      epss: null,
      rejected: false,
      references: ["https://acme.example/advisories/CVE-2026-0001"],
    },
  ]);
  services.intercept = () => ({ status: 503 });
  expect(await paper.admin("POST", "/api/cve-database/refresh")).toMatchObject({
    status: 502,
    body: { error: expect.stringContaining("503") },
  });
});
