import { z } from "zod";
import { oneLine } from "~/platform/plain-text";
import { readDate } from "./date";

// Each `default` spares `catch` from building an error for every field that is simply absent.

/** The members that fit. Anything that is not a list is an empty one. */
export function thoseThatFit<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .array(item.nullable().catch(null))
    .transform((items) => items.filter((member) => member !== null))
    .catch([])
    .default([]);
}

/** One trimmed line, or null for anything blank, missing or not text. */
export const OptionalLine = z
  .string()
  .transform((text) => oneLine(text) || null)
  .catch(null)
  .default(null);

export const Stamp = z.string().transform(readDate).pipe(z.date());

export const OptionalStamp = Stamp.nullable().catch(null).default(null);
