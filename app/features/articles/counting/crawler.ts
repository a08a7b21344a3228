import { isbot } from "isbot";

// On its own `isbot` also turns away curl, app web views and any browser that it does not know.
const CRAWLER_WORDS = /bot|crawl|spider|slurp|preview|externalhit|archiver|google|\+https?:/i;

export function isCrawler(request: Request): boolean {
  const userAgent = request.headers.get("user-agent") ?? "";
  return CRAWLER_WORDS.test(userAgent) && isbot(userAgent);
}
