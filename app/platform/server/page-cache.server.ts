import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { promisify } from "node:util";
import { gunzipSync, gzip } from "node:zlib";
import { LRUCache } from "lru-cache";
import { currentContentVersion } from "../db/content-version.server";
import { SECOND } from "../time";
import { FOR_EVERY_READER, SHARED_SECONDS } from "../web/headers";
import { acceptsEncoding, etagOf, isCurrent } from "./negotiation.server";

const MAX_BYTES = 16 * 1024 * 1024;
const COMPRESSIBLE = /^text\/|json|xml/;
const compress = promisify(gzip);

/** A whole reply, compressed once and ready to send any number of times. */
export type PackedReply = {
  status: number;
  headers: OutgoingHttpHeaders;
  body: Buffer;
  isShared: boolean;
};

/** zlib answers with a view of a 16 KB block, all of which a small page would keep from being freed. */
async function compressed(plain: Buffer): Promise<Buffer> {
  return Buffer.from(new Uint8Array(await compress(plain)).buffer);
}

export async function pack(response: Response): Promise<PackedReply> {
  const plain = Buffer.from(await response.arrayBuffer());
  const isCompressed = plain.length > 512 && COMPRESSIBLE.test(response.headers.get("content-type") ?? "");
  const body = isCompressed ? await compressed(plain) : plain;
  const cookies = response.headers.getSetCookie();
  const isShared = response.headers.get("cache-control") === FOR_EVERY_READER && cookies.length === 0;
  const headers = {
    ...Object.fromEntries(response.headers),
    ...(cookies.length > 0 && { "set-cookie": cookies }),
    ...(isCompressed && { "content-encoding": "gzip", vary: "Accept-Encoding" }),
    ...(isShared && { etag: etagOf(plain) }),
    "content-length": body.length,
  };
  return { status: response.status, headers, body, isShared };
}

export function sendPacked(
  { status, headers, body }: PackedReply,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  const { etag } = headers;
  if (etag && isCurrent(request, etag)) {
    response.writeHead(304, { etag, "cache-control": FOR_EVERY_READER, vary: "Accept-Encoding" }).end();
  } else if (headers["content-encoding"] && !acceptsEncoding(request, "gzip")) {
    const { "content-encoding": _encoding, ...plainHeaders } = headers;
    const plain = gunzipSync(body);
    response.writeHead(status, { ...plainHeaders, "content-length": plain.length }).end(plain);
  } else {
    response.writeHead(status, headers).end(body);
  }
}

type Render = () => Promise<PackedReply>;

type PageCache = {
  /** The page, if it can be had without waiting for anything. */
  ready(key: string): PackedReply | undefined;
  fetch(key: string, render: Render): Promise<PackedReply>;
};

export function createPageCache(): PageCache {
  const pages = new LRUCache<string, PackedReply>({
    maxSize: MAX_BYTES,
    maxEntrySize: MAX_BYTES / 8,
    // The constant stands for the headers.
    sizeCalculation: ({ body }, key) => body.length + key.length + 2048,
    ttl: SHARED_SECONDS * SECOND,
  });
  const rendering = new Map<string, Promise<PackedReply>>();
  let cachedVersion = 0;
  let lastCheck: Promise<number> | undefined;

  async function renderOnce(key: string, version: number, render: Render): Promise<PackedReply> {
    const name = `${version} ${key}`;
    const underWay = rendering.get(name);
    if (underWay) {
      const theirs = await underWay;
      return theirs.isShared ? theirs : render();
    }
    const ours = render();
    rendering.set(name, ours);
    const page = await ours.finally(() => rendering.delete(name));
    if (page.isShared && version === cachedVersion) pages.set(key, page);
    return page;
  }

  return {
    ready: (key) => (currentContentVersion() === lastCheck ? pages.get(key) : undefined),
    async fetch(key, render) {
      const check = currentContentVersion();
      const version = await check;
      if (version !== cachedVersion) {
        cachedVersion = version;
        pages.clear();
      }
      lastCheck = check;
      return pages.get(key) ?? renderOnce(key, version, render);
    },
  };
}
