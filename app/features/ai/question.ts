import type { z } from "zod";

export type Question<Value> = {
  /** Names the schema to the provider: letters, digits, "_" and "-". */
  name: string;
  system: string;
  /** Put text from outside behind a `fence`. */
  user: string;
  /** An object whose properties are all required; make an optional one nullable. */
  schema: z.ZodType<Value>;
  signal?: AbortSignal;
};

export type Answer<Value> = { value: Value; provider: string; model: string; tokens: number };

export type Ask = <Value>(question: Question<Value>) => Promise<Value>;
