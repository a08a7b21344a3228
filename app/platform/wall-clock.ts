import { tzOffset } from "@date-fns/tz";
import { DAY, dayKey, formatClock, MINUTE } from "./time";

/** An instant as a `datetime-local` field shows it in a zone: "2026-03-10T14:05". */
export function toWallClock(instant: Date, timeZone: string): string {
  return `${dayKey(instant, timeZone)}T${formatClock(instant, timeZone)}`;
}

/**
 * The instant at which a zone's clocks show `wallClock`. A time that comes twice means the first;
 * one that the clocks skip moves forward by the skip. Null if it is no date.
 */
export function fromWallClock(wallClock: string, timeZone: string): Date | null {
  const minute = wallClock.slice(0, 16);
  const asUtc = new Date(`${minute}Z`);
  if (Number.isNaN(asUtc.getTime()) || asUtc.toISOString().slice(0, 16) !== minute) return null;
  const withOffsetOf = (shift: number): Date =>
    new Date(asUtc.getTime() - tzOffset(timeZone, new Date(asUtc.getTime() + shift)) * MINUTE);
  const [before, after] = [withOffsetOf(-DAY), withOffsetOf(DAY)];
  return [before, after].find((instant) => toWallClock(instant, timeZone) === minute) ?? before;
}

export function startOfDay(day: string, timeZone: string): Date {
  const start = fromWallClock(`${day}T00:00`, timeZone);
  if (!start) throw new RangeError(`${day} is not a day`);
  return start;
}
