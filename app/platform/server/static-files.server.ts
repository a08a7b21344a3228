import { readdirSync, readFileSync } from "node:fs";
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { extname, join, sep } from "node:path";
import { acceptsEncoding, etagOf, isCurrent } from "./negotiation.server";

const TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".ico": "image/x-icon",
  ".js": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

type Encoding = { name: string; suffix: string };

/** The build writes these beside each text file. The smallest comes first. */
const ENCODINGS: Encoding[] = [
  { name: "br", suffix: ".br" },
  { name: "gzip", suffix: ".gz" },
];

type StaticFile = { headers: OutgoingHttpHeaders & { etag: string }; body: Buffer; encoding?: string };

/** Says whether it answered the request. */
type StaticFiles = (request: IncomingMessage, response: ServerResponse) => boolean;

function load(folder: string, path: string, type: string, encoding?: Encoding): StaticFile {
  const body = readFileSync(join(folder, path + (encoding?.suffix ?? "")));
  const headers = {
    "content-type": type,
    "content-length": body.length,
    ...(encoding && { "content-encoding": encoding.name }),
    "cache-control": path.startsWith("/assets/")
      ? "public, max-age=31536000, immutable"
      : "public, max-age=3600",
    etag: etagOf(body),
    vary: "Accept-Encoding",
    "x-content-type-options": "nosniff",
  };
  return { headers, body, encoding: encoding?.name };
}

/**
 * Serves the built files from memory, where they take under two megabytes. A stream from disk for each would
 * run a crowd out of file handles, and a rebuild would take them from under a running paper.
 */
export function staticFiles(folder: string): StaticFiles {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const paths = new Set(names.map((name) => `/${name.replaceAll(sep, "/")}`));
  const versions = new Map<string, StaticFile[]>();
  for (const path of paths) {
    const type = TYPES[extname(path)];
    if (!type) continue;
    const encodings = [...ENCODINGS.filter(({ suffix }) => paths.has(path + suffix)), undefined];
    versions.set(
      path,
      encodings.map((encoding) => load(folder, path, type, encoding)),
    );
  }

  return (request, response) => {
    const [path = ""] = (request.url ?? "").split("?");
    const file = versions.get(path)?.find(({ encoding }) => !encoding || acceptsEncoding(request, encoding));
    if (!file) return false;
    response.writeHead(isCurrent(request, file.headers.etag) ? 304 : 200, file.headers).end(file.body);
    return true;
  };
}
