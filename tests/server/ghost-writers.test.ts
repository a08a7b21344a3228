import { beforeAll, expect, it } from "vitest";
import { type Paper, startPaper } from "../support/paper";

const AUDITOR = {
  name: "Ida Ledger",
  personality: "Disappointed auditor",
  description: "Sighs in findings.",
};

let paper: Paper;
beforeAll(async () => {
  paper = await startPaper({ STARTER_CONTENT: "false", WORKER: "false" });
});

it("adds a writer with the standard figures, and lists the newest first", async () => {
  const { status, body } = await paper.admin("POST", "/api/ghost-writers", AUDITOR);
  expect(status).toBe(201);
  const figures = { postsPerDay: 3, postsPerWeek: 5, humorLevel: 7, edginessLevel: 5 };
  expect(body).toMatchObject({ ...AUDITOR, ...figures, isActive: true });
  const list = await paper.admin("GET", "/api/ghost-writers?limit=1");
  expect(list.body).toEqual([body]);
  expect(list.headers.get("x-total-count")).toBe("7");
});

it.each([
  ["name", " ", "Name is required"],
  ["personality", undefined, "Personality is required"],
  ["description", "", "Description is required"],
  ["postsPerDay", 13, "Posts per day must be a whole number from 1 to 12"],
  ["postsPerWeek", 6, "Posts per week must be a whole number from 1 to 5"],
  ["humorLevel", 0, "Humor must be a whole number from 1 to 10"],
  ["edginessLevel", 2.5, "Edginess must be a whole number from 1 to 10"],
])("refuses %s of %j", async (field, value, error) => {
  const { status, body } = await paper.admin("POST", "/api/ghost-writers", { ...AUDITOR, [field]: value });
  expect({ status, body }).toEqual({ status: 400, body: { error, fields: { [field]: error } } });
});

it("changes only what is sent, and keeps an inactive writer out of the short list", async () => {
  const { body: before } = await paper.admin("GET", "/api/ghost-writers/2");
  const { body: after } = await paper.admin("PUT", "/api/ghost-writers/2", { isActive: false });
  expect(after).toEqual({ ...before, isActive: false });
  expect((await paper.admin("GET", "/api/ghost-writers")).body).not.toContainEqual(after);
  expect((await paper.admin("GET", "/api/ghost-writers/all")).body).toContainEqual(after);
});

it("refuses a taken name, an empty change and an unknown writer", async () => {
  const put = async (id: number, body: object) =>
    (await paper.admin("PUT", `/api/ghost-writers/${id}`, body)).status;
  expect(await put(3, { name: "Marjorie Null" })).toBe(409);
  expect(await put(3, {})).toBe(400);
  expect(await put(999, { isActive: true })).toBe(404);
});
