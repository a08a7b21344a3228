import { readdirSync } from "node:fs";

/** Each folder of `app/routes` serves one URL prefix, inside its `_layout.tsx` if it has one. */
const PREFIXES = { site: "", files: "", admin: "admin", account: "admin", api: "api" };

/** Remix's own naming: `a.$id.b` is `a/:id/b`, `$` takes the rest, and `[.]` is a real dot. */
function pathOf(file) {
  return file
    .replace(/\.tsx?$/, "")
    .replace(/\[\.\]|\./g, (dot) => (dot === "." ? "/" : "."))
    .replace(/\$(?=\w)/g, ":")
    .replace("$", "*");
}

function defineFolder(route, folder, prefix) {
  const files = readdirSync(new URL(`app/routes/${folder}`, import.meta.url)).filter((file) =>
    /(?<!\.test)\.tsx?$/.test(file),
  );
  const definePages = (base) => {
    for (const file of files.filter((name) => name !== "_layout.tsx")) {
      const index = file === "_index.tsx";
      const path = [base, index ? "" : pathOf(file)].filter(Boolean).join("/");
      route(path, `routes/${folder}/${file}`, { index });
    }
  };
  if (files.includes("_layout.tsx")) route(prefix, `routes/${folder}/_layout.tsx`, () => definePages(""));
  else definePages(prefix);
}

/** @type {import("@remix-run/dev").VitePluginConfig} */
export default {
  ignoredRouteFiles: ["**/*"],
  routes: (defineRoutes) =>
    defineRoutes((route) => {
      for (const [folder, prefix] of Object.entries(PREFIXES)) defineFolder(route, folder, prefix);
    }),
  future: {
    // Or the dev server finds its libraries during the first visit, which then loads two Reacts and goes blank.
    unstable_optimizeDeps: true,
    v3_fetcherPersist: true,
    v3_lazyRouteDiscovery: false,
    v3_relativeSplatPath: true,
    v3_singleFetch: true,
    v3_throwAbortReason: true,
  },
};
