import { z } from "zod";

/** What a date field posts. The bounds catch a year that was typed short, such as 0026. */
export function calendarDay(label: string): z.ZodType<string> {
  const error = `${label} must be a date from 2000 to 2099, like 2026-03-10`;
  return z.iso.date({ error }).startsWith("20", error);
}
