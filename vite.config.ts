import { fileURLToPath } from "node:url";
import { vitePlugin as remix } from "@remix-run/dev";
import tailwindcss from "@tailwindcss/vite";
import { defineConfig } from "vite";
import remixConfig from "./remix.config.js";
import { cutHeadlineFont } from "./scripts/headline-font.js";

const READER_ROUTES = /\/app\/(root|routes\/site\/(_layout|_index|article\.\$slug))\.tsx$/;
const FRAMEWORK = /\/node_modules\/(react|react-dom|@remix-run\/react)\//;

/** Each chunk takes its imports along, so a reader's first page asks for two scripts and not forty. */
function manualChunks(id: string): string | undefined {
  if (FRAMEWORK.test(id)) return "framework";
  return READER_ROUTES.test(id) ? "reader" : undefined;
}

export default defineConfig(({ command, isSsrBuild }) => ({
  plugins: [{ name: "headline-font", buildStart: cutHeadlineFont }, tailwindcss(), remix(remixConfig)],
  resolve: { alias: { "~": fileURLToPath(new URL("app", import.meta.url)) } },
  server: { host: process.env.HOST || "127.0.0.1", port: Number(process.env.PORT || 3000), strictPort: true },
  // These come as hundreds of small modules, mostly unused. Built in, they start sooner and take less memory.
  // Only packages without dependencies of their own can be listed, or those would have to be ours too.
  ssr: { noExternal: command === "build" ? ["drizzle-orm", "zod", "react-resizable-panels"] : [] },
  build: {
    target: "es2022",
    reportCompressedSize: false,
    assetsInlineLimit: 0,
    // remix-serve imports the build with a query string, so a chunk that imported it back would load it twice.
    rollupOptions: { output: isSsrBuild ? { inlineDynamicImports: true } : { manualChunks } },
  },
}));
