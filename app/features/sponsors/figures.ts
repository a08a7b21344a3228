import { formatDate } from "~/platform/time";

const DOLLARS = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" });

export function formatCents(cents: number): string {
  return DOLLARS.format(cents / 100);
}

export function formatCount(count: number): string {
  return count.toLocaleString("en-US");
}

/** A percentage to two decimals, or null when there is nothing to divide by. */
export function percentOf(part: number, whole: number): number | null {
  return whole === 0 ? null : Math.round((part * 10_000) / whole) / 100;
}

export function formatPercent(percent: number | null): string {
  return percent === null ? "—" : `${percent.toFixed(2)}%`;
}

/** A day such as "2026-03-10" is already in the paper's time zone, and must not be moved into another. */
export function formatDay(day: string, style: "day" | "date" = "date"): string {
  return formatDate(day, "UTC", style);
}

/** "March 4 to April 2, 2026", with both years when they differ. */
export function formatDays(from: string, to: string): string {
  return `${formatDay(from).replace(`, ${to.slice(0, 4)}`, "")} to ${formatDay(to)}`;
}
