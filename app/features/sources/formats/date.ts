import { MINUTE } from "~/platform/time";

const LANGUAGES = ["en", "de", "fr", "es", "it", "pt", "nl", "sv", "da", "nb", "pl", "tr", "ru", "uk", "fi"];

// biome-ignore format: a table
const ZONE_HOURS: Record<string, number> = {
  est: -5, edt: -4, cst: -6, cdt: -5, mst: -7, mdt: -6, pst: -8, pdt: -7, akst: -9, akdt: -8, hst: -10,
  west: 1, bst: 1, cet: 1, cest: 2, mez: 1, mesz: 2, eet: 2, eest: 3, msk: 3, brt: -3, ist: 5.5,
  sgt: 8, hkt: 8, jst: 9, kst: 9, aest: 10, aedt: 11, nzst: 12, nzdt: 13,
};

const TIME =
  /(?:(?<=\d)t)?(?<!\d)(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d)(?<fraction>[.,]\d+)?)? ?(?:(?<half>[ap])\.?m\b\.?)? ?(?<zone>[a-z]{1,4}(?![a-z]))? ?(?:(?<sign>[+-])(?<hours>\d\d?):?(?<minutes>\d\d)?(?!\d))?/;

const DAYS = [
  /(?<!\d)(?<year>\d{4})[-/.年] ?(?<month>\d\d?)[-/.月] ?(?<day>\d\d?)(?!\d)/u,
  /(?<!\d)(?<day>\d\d?)(?:st|nd|rd|th|er)?[ ./-]*(?:de |of )?(?<month>\p{L}{3,})[ .,/-]+(?:de )?(?<year>\d{4}|\d\d)(?!\d)/u,
  /(?<month>\p{L}{3,})\.? (?<day>\d\d?)(?:st|nd|rd|th)?[ ,]+(?<year>\d{4})(?!\d)/u,
  /(?<!\d)(?<year>\d{4})[ /-](?<month>\p{L}{3,})[ /-](?<day>\d\d?)(?!\d)/u,
  /(?<!\d)(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})(?!\d)/,
  // With slashes, only a number above 12 tells the day from the month, unless the two are equal.
  /(?<!\d)(?<day>1[3-9]|[23]\d)[/-](?<month>\d\d?)[/-](?<year>\d{4})(?!\d)/,
  /(?<!\d)(?<month>\d\d?)[/-](?<day>1[3-9]|[23]\d)[/-](?<year>\d{4})(?!\d)/,
  /(?<!\d)0?(?<day>\d\d?)[/-]0?(?<month>\k<day>)[/-](?<year>\d{4})(?!\d)/,
];

// The first use of Intl takes tens of milliseconds, which English feeds are spared.
const ENGLISH = "january february march april may june july august september october november december";
const monthNames = new Map([["en", ENGLISH.split(" ")]]);

function monthsIn(language: string): string[] {
  const known = monthNames.get(language);
  if (known) return known;
  const format = new Intl.DateTimeFormat(language, { day: "numeric", month: "long", timeZone: "UTC" });
  const names = Array.from({ length: 12 }, (_, month) => {
    const parts = format.formatToParts(Date.UTC(2000, month));
    return parts.find(({ type }) => type === "month")?.value.toLowerCase() ?? "";
  });
  monthNames.set(language, names);
  return names;
}

/** From 0, or NaN. A name may be cut short, as long as it fits one month of its language. */
function monthNumber(month: string): number {
  if (/^\d/.test(month)) return Number(month) - 1;
  for (const language of LANGUAGES) {
    const fits = monthsIn(language).flatMap((name, number) => (name.startsWith(month) ? number : []));
    if (fits.length === 1) return Number(fits[0]);
  }
  return Number.NaN;
}

function midnightOf(text: string): number {
  const parts = DAYS.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  if (!parts) return Number.NaN;
  const written = Number(parts.year);
  const year = parts.year?.length === 2 ? written + (written < 70 ? 2000 : 1900) : written;
  const month = monthNumber(parts.month ?? "");
  const midnight = new Date(Date.UTC(year, month, Number(parts.day)));
  return midnight.getUTCMonth() === month && year >= 1970 ? midnight.getTime() : Number.NaN;
}

function sinceMidnight(time: Record<string, string | undefined>): number {
  const { hour, minute, second = 0, fraction = "0", half, zone = "", sign, hours, minutes = 0 } = time;
  if (Number(hour) > 24 || Number(minute) > 59 || Number(second) > 60) return Number.NaN;
  if (Number(hours) > 14 || Number(minutes) > 59) return Number.NaN;
  const hourOfDay = half ? (Number(hour) % 12) + (half === "p" ? 12 : 0) : Number(hour);
  const offset = sign
    ? Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes))
    : (ZONE_HOURS[zone] ?? 0) * 60;
  const seconds = Number(second) + Number(fraction.replace(",", "."));
  return (hourOfDay * 60 + Number(minute) - offset) * MINUTE + Math.round(seconds * 1000);
}

/**
 * A date as feeds and APIs write them, or null if it is unreadable or ambiguous. Without a zone it
 * is UTC, where `Date.parse` would take the machine's.
 */
export function readDate(written: string): Date | null {
  const text = written.trim().slice(0, 100).toLowerCase().replace(/\s+/g, " ");
  if (/^\d{10}(\d{3})?$/.test(text)) return new Date(Number(text.padEnd(13, "0")));
  const time = TIME.exec(text)?.groups;
  const instant = midnightOf(text.replace(TIME, " ")) + (time ? sinceMidnight(time) : 0);
  return Number.isNaN(instant) ? null : new Date(instant);
}
