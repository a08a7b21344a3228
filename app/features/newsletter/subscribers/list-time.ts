import { DAY } from "~/platform/time";

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const CLOCK = /[T ,]+(\d\d?):(\d\d(?::\d\d(?:\.\d+)?)?) ?([AP]M)? ?(Z|UTC|[+-]\d\d:?\d\d)?$/i;
/** Spreadsheets count days from here. */
const SERIAL_EPOCH = Date.UTC(1899, 11, 30);

/** Year, month and day. Nothing for 01/02/2024, which is two different days. */
function dayIn(text: string): (number | undefined)[] {
  const numbers = text.match(/\d+/g)?.map(Number) ?? [];
  const named = MONTHS.findIndex((month) => text.toLowerCase().includes(month)) + 1;
  if (named) return [Math.max(...numbers), named, Math.min(...numbers)];
  const [first = 0, second = 0, third] = numbers;
  if (first > 31) return numbers;
  if (first > 12 || first === second || text.includes(".")) return [third, second, first];
  return second > 12 ? [third, first, second] : [];
}

/** A time without a zone is taken as UTC. Null where unsure: a wrong time of consent is worse than none. */
export function timeIn(cell: string): Date | null {
  if (cell.length > 60) return null;
  if (/^[3-6]\d{4}([.,]\d+)?$/.test(cell)) {
    return new Date(SERIAL_EPOCH + Math.round((Number(cell.replace(",", ".")) * DAY) / 1000) * 1000);
  }
  const [, hours = "0", rest = "00", half, zone = "Z"] = CLOCK.exec(cell) ?? [];
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const [year, month, day] = dayIn(cell.replace(CLOCK, ""));
  const two = (part: number | undefined): string => String(part).padStart(2, "0");
  const time = new Date(`${year}-${two(month)}-${two(day)}T${two(hour)}:${rest}${zone.replace(/utc/i, "Z")}`);
  return Number.isNaN(time.getTime()) ? null : time;
}
