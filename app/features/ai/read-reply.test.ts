import fc from "fast-check";
import { expect, it } from "vitest";
import { z } from "zod";
import { fence } from "./fence";
import { readReply } from "./read-reply";

const SEEDED = { seed: 1, numRuns: 200 };
const Joke = z.object({ joke: z.string() });
const text = fc.string({
  unit: fc.constantFrom("{", "}", '"', "\\", "```", "<think>", "</think>", "</source>", "\n", "a"),
});

it("finds the same value however a model wraps it, and whatever the value says", () => {
  const wrapping = fc.constantFrom(
    ["", ""],
    ["```json\n", "\n```"],
    ["Here you are: ", " Enjoy!"],
    ['<think>Maybe {"joke": "no"}.</think>\n', ""],
    ["It opened without a tag. {}</think>", ""],
  );
  const property = fc.property(text, wrapping, (joke, [before, after]) => {
    const content = before + JSON.stringify({ joke }) + after;
    expect(readReply("A provider", { choices: [{ message: { content } }] }, Joke)).toEqual({ joke });
  });
  fc.assert(property, SEEDED);
});

it("says what is wrong with any other reply", () => {
  const choice = fc.record(
    { message: fc.record({ content: fc.oneof(text, fc.json()) }), error: fc.jsonValue() },
    { requiredKeys: ["message"] },
  );
  const property = fc.property(fc.oneof(fc.jsonValue(), fc.record({ choices: fc.array(choice) })), (body) => {
    expect(() => readReply("A provider", body, Joke)).toThrow(/A provider|The model/);
  });
  fc.assert(property, SEEDED);
});

it("fences any text so that it cannot close its tag, and loses none of it", () => {
  const property = fc.property(text, (words) => {
    const [, inside = ""] = /^<source>([^<]*)<\/source>$/.exec(fence("source", words)) ?? [];
    expect(JSON.parse(inside)).toBe(words);
  });
  fc.assert(property, SEEDED);
});
