import { expect, it } from "vitest";
import { withSecurityHeaders } from "./headers";

it("keeps a page's path, which may hold a token, out of the next page's referrer", () => {
  const request = new Request("https://paper.example/newsletter/confirm/a-token");
  expect(withSecurityHeaders(new Response(), request).headers.get("referrer-policy")).toBe("strict-origin");
});
