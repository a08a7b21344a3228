import { expect, it } from "vitest";
import { contentSecurityPolicy } from "./content-security-policy.server";

it("lets a page report to Google's collectors only where analytics is allowed", () => {
  const connectable = /connect-src ([^;]+)/.exec(contentSecurityPolicy("", true))?.[1].split(" ");
  expect(connectable).toEqual(
    expect.arrayContaining([
      "https://*.google-analytics.com",
      "https://analytics.google.com",
      "https://*.analytics.google.com",
    ]),
  );
  expect(contentSecurityPolicy("", false)).not.toContain("google");
});
