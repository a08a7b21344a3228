import { siteOrigin } from "~/platform/web/client.server";
import { readerLoader } from "~/platform/web/page-handlers.server";
import { sharedFile } from "~/platform/web/replies.server";

export const loader = readerLoader(async ({ request }) => {
  const lines = [
    "User-agent: *",
    "Disallow: /admin",
    "Disallow: /api/",
    `Sitemap: ${siteOrigin(request)}/sitemap.xml`,
  ];
  return sharedFile(`${lines.join("\n")}\n`, "text/plain; charset=utf-8");
});
