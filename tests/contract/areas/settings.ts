import { expect, it } from "vitest";
import type { Clients } from "../client";

export function testSettings({ admin, reader }: Clients) {
  const publicSettings = async () => (await reader("GET /api/settings")).body;

  it("shows someone signed out only two settings, as text", async () => {
    expect(await publicSettings()).toEqual({ stickersPromoEnabled: "true", twitterPostingEnabled: "false" });
    const change = { key: "stickersPromoEnabled", value: "false" };
    expect((await admin("POST /api/settings", change)).body).toEqual(change);
    expect(await publicSettings()).toMatchObject({ stickersPromoEnabled: "false" });
    expect((await admin("GET /api/settings")).body).toMatchObject({ paperName: "The Daily Breach" });
  });

  it("changes one scheduler setting at a time, and keeps one Twitter switch for both calls", async () => {
    const change = async (body: object) => (await admin("POST /api/scheduler/config", body)).body;
    expect((await admin("GET /api/scheduler/config")).body).toEqual({
      postingFrequencyMinutes: 5,
      twitterPostingEnabled: false,
    });
    await change({ postingFrequencyMinutes: "1" });
    expect(await change({ twitterPostingEnabled: true, postingFrequencyMinutes: null })).toEqual({
      postingFrequencyMinutes: 1,
      twitterPostingEnabled: true,
    });
    expect(await change({ postingFrequencyMinutes: 2 })).toMatchObject({ twitterPostingEnabled: true });
    expect(await publicSettings()).toMatchObject({ twitterPostingEnabled: "true" });
  });

  it("shows the demo only between its creation and its removal, and the real figures on request", async () => {
    const dashboard = async (query = "") => (await admin(`GET /api/analytics/dashboard${query}`)).body;
    const real = await dashboard();
    expect(real).toMatchObject({ demo: false, revenue: { total30Days: 0 } });
    await admin("POST /api/seed-analytics-demo");
    expect(await dashboard("?days=7")).toMatchObject({ demo: true, traffic: { byDay: { length: 7 } } });
    expect(await dashboard("?demo=false")).toEqual(real);
    await admin("DELETE /api/seed-analytics-demo");
    expect(await dashboard()).toEqual(real);
  });
}
