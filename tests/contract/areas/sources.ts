import { expect, it } from "vitest";
import { type FakeCveServices, kevRow, nvdCve } from "../../fakes/cve-services";
import { type FakeFeeds, rss } from "../../fakes/feeds";
import { type Clients, refusal } from "../client";

const STORIES = [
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

export function testSources({ admin }: Clients, site: FakeFeeds, services: FakeCveServices) {
  it("fetches headlines, and lists them newest first with their sources and topics", async () => {
    site.serve("/gazette.xml", rss(STORIES));
    expect((await admin("POST /api/headlines/fetch")).body).toEqual({ fetched: 2, created: 2, errors: [] });
    for (const source of ["all", "The Patch Gazette", "", null]) {
      expect((await admin("POST /api/headlines/fetch", { source })).body).toMatchObject({
        created: 0,
        errors: [],
      });
    }
    const { body, headers } = await admin("GET /api/headlines?limit=1");
    expect(headers.get("x-total-count")).toBe("2");
    expect(body).toMatchObject([
      { url: STORIES[0].link, processed: false, publishedAt: "2026-03-05T10:00:00.000Z" },
    ]);
    expect((await admin("GET /api/headlines?category=breaches")).body).toMatchObject([
      { title: STORIES[1].title },
    ]);
    expect((await admin("GET /api/headlines/sources")).body).toEqual(["The Patch Gazette"]);
    expect((await admin("GET /api/headlines/topics")).body).toEqual(["breaches", "ransomware"]);
  });

  it("adds, changes and removes a feed, and lists it with its last error", async () => {
    const url = `${site.origin}/gone.xml`;
    const { id } = (await admin("POST /api/feeds", { url, name: "Gone" })).body;
    expect((await admin("POST /api/feeds", { url, name: null })).status).toBe(409);
    await admin(`PUT /api/feeds/${id}`, { isPaused: true, name: null });
    expect((await admin("GET /api/feeds")).body[0]).toMatchObject({
      name: "Gone",
      isPaused: true,
      lastError: expect.stringContaining("404"),
    });
    for (const status of [200, 404]) expect((await admin(`DELETE /api/feeds/${id}`)).status).toBe(status);
  });

  it("imports and exports OPML, also past the size of an ordinary body", async () => {
    const opml = `<opml><body>${" ".repeat(2_000_000)}<outline title="Other" xmlUrl="${site.origin}/other.xml"/></body></opml>`;
    expect((await admin("POST /api/feeds/import", opml)).body).toEqual({ added: 1, skipped: 0 });
    expect((await admin("GET /api/feeds/export")).body).toContain('text="Other"');
  });

  it("refreshes and searches the CVE database, and answers 502 when NVD fails", async () => {
    Object.assign(services, {
      nvd: [nvdCve("CVE-2026-0001", { score: null })],
      kev: [kevRow("CVE-2019-0002")],
    });
    expect((await admin("POST /api/cve-database/refresh")).body).toEqual({
      fetched: 2,
      created: 2,
      errors: [],
    });
    expect((await admin("GET /api/cve-database?search=sql+INJ")).body).toMatchObject([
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
    expect((await admin("GET /api/cve-database?search=cve-2019")).body).toMatchObject([
      { knownExploited: true },
    ]);
    services.intercept = () => ({ status: 503 });
    expect(await admin("POST /api/cve-database/refresh")).toMatchObject(refusal(502, "503"));
  });
}
