import { expect, it } from "vitest";
import type { Clients } from "../client";

const AUDITOR = {
  name: "Ida Ledger",
  personality: "Disappointed auditor",
  description: "Sighs in findings.",
};

export function testWriters({ admin }: Clients) {
  it("adds a writer with the standard figures, and lists the newest first", async () => {
    const { body } = await admin("POST /api/ghost-writers", { ...AUDITOR, humorLevel: null, mood: "grim" });
    const figures = { postsPerDay: 3, postsPerWeek: 5, humorLevel: 7, edginessLevel: 5 };
    expect(body).toMatchObject({ ...AUDITOR, ...figures, isActive: true });
    const list = await admin("GET /api/ghost-writers?limit=1");
    expect([list.body, list.headers.get("x-total-count")]).toEqual([[body], "7"]);
  });

  it("takes numbers and switches as a form holds them", async () => {
    const form = { ...AUDITOR, name: "Ida Form", postsPerDay: "12", humorLevel: "1", isActive: "false" };
    expect((await admin("POST /api/ghost-writers", form)).body).toMatchObject({
      postsPerDay: 12,
      humorLevel: 1,
      isActive: false,
    });
  });

  it.each([
    ["name", " ", "Name is required"],
    ["personality", undefined, "Personality is required"],
    ["description", null, "Description is required"],
    ["postsPerDay", 13, "Posts per day must be a whole number from 1 to 12"],
    ["postsPerWeek", 6, "Posts per week must be a whole number from 1 to 5"],
    ["humorLevel", 0, "Humor must be a whole number from 1 to 10"],
    ["edginessLevel", 2.5, "Edginess must be a whole number from 1 to 10"],
  ])("refuses %s of %j", async (field, value, error) => {
    const { status, body } = await admin("POST /api/ghost-writers", { ...AUDITOR, [field]: value });
    expect({ status, body }).toEqual({ status: 400, body: { error, fields: { [field]: error } } });
  });

  it("changes only what is sent, and keeps an inactive writer out of the short list", async () => {
    const { body: before } = await admin("GET /api/ghost-writers/2");
    expect((await admin("PUT /api/ghost-writers/2", before)).body).toEqual(before);
    const { body: after } = await admin("PUT /api/ghost-writers/2", { isActive: false, name: null });
    expect(after).toEqual({ ...before, isActive: false });
    expect((await admin("GET /api/ghost-writers")).body).not.toContainEqual(after);
    expect((await admin("GET /api/ghost-writers/all")).body).toContainEqual(after);
    expect(
      (await admin("POST /api/generate-bulk", { headlines: [{ title: "A" }], writer: after })).status,
    ).toBe(409);
  });
}
