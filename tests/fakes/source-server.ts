import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";

export type SourceRequest = { url: URL; headers: IncomingHttpHeaders };

export type SourceReply = {
  status?: number;
  headers?: Record<string, string>;
  body?: string | Buffer;
  /** Sends half of the body and drops the connection. */
  cut?: boolean;
  /** Holds the reply back until this settles. */
  after?: Promise<unknown>;
};

export type SourceServer = {
  origin: string;
  requests: SourceRequest[];
  /** Changes or replaces the normal reply for the requests it returns something for. */
  intercept: ((request: SourceRequest) => SourceReply | undefined) | null;
  stop(): Promise<void>;
};

/** A read-only service on loopback that, like the real ones, turns away a client with no name. */
export async function startSourceServer(
  answer: (request: SourceRequest) => SourceReply,
): Promise<SourceServer> {
  const server = createServer(async ({ method, url = "/", headers }, response) => {
    const request = { url: new URL(url, source.origin), headers };
    source.requests.push(request);
    const isPolite = method === "GET" && /^\w+\/\d/.test(headers["user-agent"] ?? "");
    const change = source.intercept?.(request);
    const normal = isPolite ? answer(request) : { status: 403 };
    const reply: SourceReply = change?.status ? change : { ...normal, ...change };
    await reply.after;
    const body = Buffer.isBuffer(reply.body) ? reply.body : Buffer.from(reply.body ?? "");
    response.writeHead(reply.status ?? 200, { "content-length": body.length, ...reply.headers });
    if (reply.cut) response.write(body.subarray(0, body.length / 2), () => response.destroy());
    else response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const source: SourceServer = {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests: [],
    intercept: null,
    async stop() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
  return source;
}

/** The body with an ETag, or a 304 for a client that already holds it. */
export function conditionally({ headers }: SourceRequest, body: string | Buffer, type: string): SourceReply {
  const etag = `"${createHash("sha1").update(body).digest("hex")}"`;
  return headers["if-none-match"] === etag
    ? { status: 304 }
    : { body, headers: { etag, "content-type": type } };
}
