import { expect, it } from "vitest";
import type { Paging } from "../input";
import { readPage } from "./read-page.server";

const listOf =
  (rows: string[]) =>
  async ({ limit, offset }: Paging) => ({ rows: rows.slice(offset, offset + limit), total: rows.length });

it("gives the page that was asked for or, past the end, the last one", async () => {
  const list = listOf(["a", "b", "c"]);
  expect(await readPage(1, 2, list)).toEqual({ rows: ["a", "b"], total: 3, page: 1, pageCount: 2 });
  expect(await readPage(9, 2, list)).toEqual({ rows: ["c"], total: 3, page: 2, pageCount: 2 });
  expect(await readPage(2, 2, listOf([]))).toEqual({ rows: [], total: 0, page: 1, pageCount: 1 });
});
