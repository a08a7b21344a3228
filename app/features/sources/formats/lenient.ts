import { z } from "zod";
import { oneLine } from "~/platform/plain-text";
import { readDate } from "./date";

/** The members that fit. Anything that is not a list is an empty one. */
export function thoseThatFit<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .array(item.nullable().catch(null))
    .transform((items) => items.filter((member) => member !== null))
    .catch([]);
}

/** One trimmed line, or null for anything blank, missing or not text. */
export const OptionalLine = z
  .string()
  .transform((text) => oneLine(text) || null)
  .catch(null);

export const Stamp = z.string().transform(readDate).pipe(z.date());
