import { expect, it } from "vitest";
import { shorten } from "./plain-text";

it("shortens at a word, and never through a character", () => {
  expect(shorten("one two three four", 12)).toBe("one two…");
  expect(shorten("🔥🔥🔥🔥", 6)).toBe("🔥🔥…");
});
