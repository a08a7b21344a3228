import { describe, expect, it } from "vitest";
import { providerOf } from "./known-providers";

describe("automatic provider settings", () => {
  it.each([
    [undefined, "OpenAI", "max_completion_tokens", "required"],
    ["http://localhost:11434/v1", "Ollama", "max_tokens", "off"],
    ["https://openrouter.ai/api/v1", "OpenRouter", "max_tokens", "off"],
    ["http://127.0.0.1:8080/v1", "127.0.0.1:8080", "max_completion_tokens", "auto"],
  ])("suit %s", (baseUrl, name, tokenField, moderation) => {
    expect(providerOf({ apiKey: "key", baseUrl, tokenField: "auto" })).toMatchObject({
      name,
      tokenField,
      moderation,
    });
  });

  it("give way to a choice", () => {
    expect(providerOf({ apiKey: "key", moderation: "off" })?.moderation).toBe("off");
  });

  it("accept the whole endpoint as the base URL", () => {
    expect(providerOf({ baseUrl: "http://llm.example/v1/chat/completions" })?.baseUrl).toBe(
      "http://llm.example/v1",
    );
  });
});
