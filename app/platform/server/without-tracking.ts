import { isTrackingParameter } from "../tracking-parameter";

/** Ghost and Product Hunt add `ref` to their links, and no page of ours reads it. */
function isIgnored(pair: string): boolean {
  const [name = ""] = pair.split("=");
  return pair === "" || name === "ref" || isTrackingParameter(name);
}

/** A request's path and query without the parameters that cannot change the page. */
export function withoutTracking(url: string): string {
  const start = url.indexOf("?");
  if (start < 0) return url;
  const kept = url
    .slice(start + 1)
    .split("&")
    .filter((pair) => !isIgnored(pair));
  return url.slice(0, start) + (kept.length > 0 ? `?${kept.join("&")}` : "");
}
