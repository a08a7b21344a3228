import { expect } from "vitest";
import { z } from "zod";
import type { Paper } from "../support/paper";
import { Problem } from "./description/call";
import { OPERATIONS } from "./description/operations";

type Reply = Awaited<ReturnType<Paper["reader"]>>;
type Headers = Record<string, string>;

/** The calls that have not yet been seen to succeed. */
export const untried = new Set(OPERATIONS.map(({ name }) => name));

function operationFor(method: string, address: string) {
  const [path] = address.split("?");
  const candidates = OPERATIONS.filter((each) => each.method === method);
  return (
    candidates.find((each) => each.path === path) ??
    candidates.find((each) => new RegExp(`^${each.path.replace(/\{\w+\}/g, "[^/]+")}$`).test(path))
  );
}

function holdToDescription(method: string, address: string, { status, headers, body }: Reply) {
  const { name, replies, refusals } = operationFor(method, address);
  const told = `${method} ${address} gave ${status} ${JSON.stringify(body).slice(0, 300)}`;
  expect(status in replies || status in refusals, `${told}, which is not described`).toBe(true);
  expect(headers.getSetCookie(), told).toEqual([]);
  if (status < 400) untried.delete(name);

  const payload = status in replies ? replies[status] : Problem;
  if (payload === null) return;
  const isFile = typeof payload === "string";
  expect(headers.get("content-type"), told).toContain(isFile ? payload : "application/json");
  if (!isFile) expect(payload.safeParse(body).error?.issues, told).toBeUndefined();
  if (payload instanceof z.ZodArray) expect(headers.get("x-total-count"), told).toMatch(/^\d+$/);
}

/** Takes calls such as "GET /api/articles", and fails the test on a reply that the description does not allow. */
export function clientsOf(paper: Paper) {
  const checked =
    (send: Paper["reader"]) =>
    async (call: string, body?: unknown, headers: Headers = {}) => {
      const [method, address] = call.split(" ");
      const reply = await send(method, address, body, headers);
      holdToDescription(method, address, reply);
      return reply;
    };
  return { paper, admin: checked(paper.admin), reader: checked(paper.reader) };
}

export type Clients = ReturnType<typeof clientsOf>;

export function refusal(status: number, words: string) {
  return { status, body: { error: expect.stringContaining(words) } };
}

export async function createArticle({ admin }: Clients, fields: object = {}) {
  const article = { title: "Printer Promoted", content: "It **jammed**.", status: "published", ...fields };
  const { status, body } = await admin("POST /api/articles", article);
  expect(status).toBe(201);
  return body;
}
