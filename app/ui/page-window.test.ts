import fc from "fast-check";
import { expect, it } from "vitest";
import { pageWindow } from "./page-window";

it("slides with the current page and stops at both ends", () => {
  expect(pageWindow(1, 9)).toEqual([1, 2, 3, 4, 5]);
  expect(pageWindow(5, 9)).toEqual([3, 4, 5, 6, 7]);
  expect(pageWindow(9, 9)).toEqual([5, 6, 7, 8, 9]);
  expect(pageWindow(2, 2)).toEqual([1, 2]);
});

it("offers up to five pages that exist, the current one among them", () => {
  const pages = fc.integer({ min: 1, max: 500 });
  fc.assert(
    fc.property(pages, pages, (one, other) => {
      const [page, count] = [Math.min(one, other), Math.max(one, other)];
      const offered = pageWindow(page, count);
      expect(offered).toContain(page);
      expect(offered).toHaveLength(Math.min(5, count));
      expect(offered.every((number) => number >= 1 && number <= count)).toBe(true);
    }),
    { seed: 1 },
  );
});
