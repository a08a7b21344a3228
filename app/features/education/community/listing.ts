import { z } from "zod";
import { blankOr, requiredText, text, WebUrl, wholeNumber } from "~/platform/input";

const common = {
  title: requiredText("Title", 120),
  description: text("Description", 300).default(""),
  url: blankOr(WebUrl).transform((url) => url ?? null),
};

export const ListingFields = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("forum"),
    ...common,
    activeCount: blankOr(wholeNumber("Active discussions", 0, 1_000_000)).transform((count) => count ?? null),
  }),
  z.object({ kind: z.literal("ama"), ...common, day: z.iso.date("Enter a date like 2026-03-10") }),
]);
export type ListingFields = z.infer<typeof ListingFields>;
