import fc from "fast-check";
import { expect, it } from "vitest";
import { addDays } from "~/platform/time";
import { slotHolder, stateOf, turnsLeft } from "./rotation";

const START = "2026-02-20";
const booking = (id: number, from: number, to: number) => ({
  id,
  firstDay: addDays(START, from),
  lastDay: addDays(START, to),
});

it("gives each of several running campaigns one day before any has a second, in whatever order they are read", () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(99), { minLength: 1, maxLength: 8 }), fc.nat(400), (ids, offset) => {
      const bookings = ids.map((id) => booking(id, 0, 500));
      const holders = ids.map(
        (_, day) => slotHolder(day % 2 ? bookings : bookings.toReversed(), addDays(START, offset + day))?.id,
      );
      expect(holders.toSorted()).toEqual(ids.toSorted());
    }),
    { seed: 7 },
  );
});

it("shows a campaign from its first day to its last, and on no other", () => {
  const holders = [0, 1, 2, 3].map((day) => slotHolder([booking(1, 1, 2)], addDays(START, day))?.id);
  expect(holders).toEqual([undefined, 1, 1, undefined]);
});

it("tells how many of its remaining days a campaign will have the slot", () => {
  const bookings = [booking(1, -5, 9), booking(2, 6, 20)];
  expect(turnsLeft(bookings[0], bookings, START)).toEqual({ days: 10, turns: 8 });
  expect(turnsLeft(bookings[1], bookings, START)).toEqual({ days: 15, turns: 13 });
});

it("names each campaign's state", () => {
  const bookings = [booking(1, -2, -1), booking(2, 1, 2), booking(3, 0, 0), booking(4, 0, 0)];
  const states = bookings.map((own) => stateOf({ ...own, isPaused: false }, bookings, START));
  expect(states.toSorted()).toEqual(["ended", "showing", "upcoming", "waiting"]);
  expect(stateOf({ ...booking(5, 0, 1), isPaused: true }, bookings, START)).toBe("paused");
});
