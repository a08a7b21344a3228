import { expect, it } from "vitest";
import { withoutTracking } from "./without-tracking";

it.each([
  ["/", "/"],
  ["/?utm_source=a&fbclid=b&ref=example.com&", "/"],
  ["/article/a?gad_source=1&gclid=2&srsltid=3&wbraid=4&ttclid=5&rdt_cid=6&mkt_tok=7&igsh", "/article/a"],
  ["/archive?UTM_Medium=x&search=utm_source%3D1&page=2", "/archive?search=utm_source%3D1&page=2"],
  ["/_root.data?_routes=root&category=ai&_ga=1", "/_root.data?_routes=root&category=ai"],
])("answers %s with the page at %s", (asked, page) => {
  expect(withoutTracking(asked)).toBe(page);
});
