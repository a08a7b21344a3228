import fc from "fast-check";
import { expect, it } from "vitest";
import { MINUTE } from "./time";
import { fromWallClock, toWallClock } from "./wall-clock";

it.each([
  ["2026-07-01T12:00", "2026-07-01T10:00:00.000Z"],
  ["2026-03-29T02:30", "2026-03-29T01:30:00.000Z"],
  ["2026-03-29T03:00", "2026-03-29T01:00:00.000Z"],
  ["2026-10-25T02:30", "2026-10-25T00:30:00.000Z"],
  ["2026-02-30T10:00", undefined],
  ["tomorrow", undefined],
])("reads %s in Berlin as %s", (wallClock, instant) => {
  expect(fromWallClock(wallClock, "Europe/Berlin")?.toISOString()).toBe(instant);
});

it("reads back every time that it shows, in any zone", () => {
  const minutes = fc.integer({ min: 29_000_000, max: 31_000_000 });
  const zones = fc.constantFrom(...Intl.supportedValuesOf("timeZone"));
  fc.assert(
    fc.property(minutes, zones, (minute, zone) => {
      const shown = toWallClock(new Date(minute * MINUTE), zone);
      expect(toWallClock(fromWallClock(shown, zone), zone)).toBe(shown);
    }),
    { seed: 1, numRuns: 200 },
  );
});
