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

/** The build writes these beside each text file. The smallest comes first. */
const ENCODINGS = [
  { name: "br", suffix: ".br" },
  { name: "gzip", suffix: ".gz" },
];

type StaticFile = { headers: OutgoingHttpHeaders & { etag: string }; body: Buffer };

/** Says whether it answered the request. */
type StaticFiles = (request: IncomingMessage, response: ServerResponse) => boolean;

/**
 * Serves the built files from memory, where the few that a reader needs take under a megabyte. A stream from
 * disk for each would run a crowd out of file handles.
 */
export function staticFiles(folder: string): StaticFiles {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const paths = new Set(names.map((name) => `/${name.replaceAll(sep, "/")}`));
  const loaded = new Map<string, StaticFile>();

  function load(path: string, type: string, encoding?: (typeof ENCODINGS)[number]): StaticFile {
    const name = path + (encoding?.suffix ?? "");
    const known = loaded.get(name);
    if (known) return known;
    const body = readFileSync(join(folder, name));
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
    loaded.set(name, { headers, body });
    return { headers, body };
  }

  return (request, response) => {
    const [path = ""] = (request.url ?? "").split("?");
    const type = paths.has(path) && TYPES[extname(path)];
    if (!type) return false;
    const encoding = ENCODINGS.find(
      ({ name, suffix }) => paths.has(path + suffix) && acceptsEncoding(request, name),
    );
    const { headers, body } = load(path, type, encoding);
    response.writeHead(isCurrent(request, headers.etag) ? 304 : 200, headers).end(body);
    return true;
  };
}
