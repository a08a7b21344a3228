import { z } from "zod";
import { Paging } from "~/platform/input";
import { shape } from "./entities";

/** JSON by its schema, a file by its media type, or null for a redirect. */
export type Payload = z.ZodType | string | null;

export type Call = {
  /** The name that a generated client gives it. */
  id: string;
  summary: string;
  isPublic?: boolean;
  /** `query` and `body` are the very schemas that the route parses with. */
  query?: z.ZodObject;
  body?: Payload;
  replies: Record<number, Payload>;
  /** When it is refused, beside the causes that all calls share. */
  refusals?: Record<number, string>;
};

/** By method and path, such as "GET /api/articles/{id}". */
export type Calls = Record<string, Call>;

export const Problem = shape({
  error: z.string().min(1).describe("The cause, written for a person."),
  fields: z.record(z.string(), z.string()).optional().describe("A message for each bad field, by its path."),
  success: z.literal(false).optional().describe("Only on a newsletter sign-up."),
}).meta({ id: "Error" });

export const Done = shape({ success: z.literal(true) });

export function listing(item: z.ZodType, query: z.ZodObject = Paging): Pick<Call, "query" | "replies"> {
  return { query, replies: { 200: z.array(item) } };
}
