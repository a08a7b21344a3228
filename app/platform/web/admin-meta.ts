import type { MetaFunction } from "@remix-run/node";

export function adminMeta(title: string): MetaFunction {
  return () => [{ title: `${title} | Newsroom` }, { name: "robots", content: "noindex, nofollow" }];
}
