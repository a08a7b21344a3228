import fc from "fast-check";
import { expect, it } from "vitest";
import { DAY, HOUR } from "~/platform/time";
import { type Decided, nextSlot } from "./calendar";

const FRIDAYS = { newsletterDay: 5, newsletterHour: 9, timeZone: "Europe/Berlin" };
const ZONES = ["UTC", "Europe/Berlin", "America/Santiago", "Pacific/Kiritimati", "Pacific/Pago_Pago"];

const schedules = fc.record({
  newsletterDay: fc.integer({ min: 0, max: 6 }),
  newsletterHour: fc.integer({ min: 0, max: 23 }),
  timeZone: fc.constantFrom(...ZONES),
});

const next = (now: string, schedule = FRIDAYS, decided: Decided[] = []) =>
  nextSlot(schedule, decided, new Date(now)).at.toISOString();

it("keeps the paper's hour when the clocks change", () => {
  expect(next("2026-03-24T00:00Z")).toBe("2026-03-27T08:00:00.000Z");
  expect(next("2026-03-31T00:00Z")).toBe("2026-04-03T07:00:00.000Z");
  const skippedHour = { ...FRIDAYS, newsletterDay: 0, newsletterHour: 2 };
  expect(next("2026-03-25T00:00Z", skippedHour)).toBe("2026-03-29T01:00:00.000Z");
});

it("catches up for two days after downtime, and then waits for the next week", () => {
  expect(next("2026-03-15T07:59Z")).toBe("2026-03-13T08:00:00.000Z");
  expect(next("2026-03-15T08:00Z")).toBe("2026-03-20T08:00:00.000Z");
});

it("gives a week that was passed over another chance when its day is moved", () => {
  const passed: Decided[] = [
    { week: "2026-03-09", status: "passed", decidedAt: new Date("2026-03-13T08:00Z") },
  ];
  expect(next("2026-03-13T12:00Z", FRIDAYS, passed)).toBe("2026-03-20T08:00:00.000Z");
  expect(next("2026-03-13T12:00Z", { ...FRIDAYS, newsletterDay: 6 }, passed)).toBe(
    "2026-03-14T08:00:00.000Z",
  );
});

it("sends every week on any fixed schedule", () => {
  const property = fc.property(schedules, (schedule) => {
    const sent: Decided[] = [];
    let now = new Date("2026-03-01T00:00Z");
    for (let week = 0; week < 8; week++) {
      const slot = nextSlot(schedule, sent, now);
      if (week > 1) expect(Math.abs(+slot.at - +now - 7 * DAY)).toBeLessThanOrEqual(HOUR);
      now = new Date(Math.max(+now, +slot.at));
      sent.push({ week: slot.week, status: "sent", decidedAt: now });
    }
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

it("never sends twice in a week or within three days, however the schedule and the clock jump", () => {
  const steps = fc.array(fc.tuple(schedules, fc.integer({ min: -48, max: 96 })), {
    maxLength: 30,
    size: "max",
  });
  const property = fc.property(steps, (jumps) => {
    const sent: Decided[] = [];
    let now = Date.parse("2026-03-20T00:00Z");
    for (const [schedule, hours] of jumps) {
      now += hours * HOUR;
      const { week, at } = nextSlot(schedule, sent, new Date(now));
      if (+at > now) continue;
      for (const earlier of sent) {
        expect(earlier.week).not.toBe(week);
        expect(Math.abs(+at - +earlier.decidedAt)).toBeGreaterThanOrEqual(3 * DAY);
      }
      sent.push({ week, status: "sent", decidedAt: new Date(now) });
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
