import { createHash } from "node:crypto";
import { type Received, serveOnLoopback } from "../support/loopback";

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
  requests: Received[];
  /** Changes or replaces the normal reply for the requests it returns something for. */
  intercept: ((request: Received) => SourceReply | undefined) | null;
  stop(): void;
};

/** A read-only service on loopback that, like the real ones, turns away a client with no name. */
export async function startSourceServer(answer: (request: Received) => SourceReply): Promise<SourceServer> {
  const { origin, requests, close } = await serveOnLoopback(async (request, response) => {
    const isPolite = request.method === "GET" && /^\w+\/\d/.test(request.headers["user-agent"] ?? "");
    const change = source.intercept?.(request);
    const normal = isPolite ? answer(request) : { status: 403 };
    const reply: SourceReply = change?.status ? change : { ...normal, ...change };
    await reply.after;
    const body = Buffer.from(reply.body ?? "");
    response.writeHead(reply.status ?? 200, { "content-length": body.length, ...reply.headers });
    if (reply.cut) response.write(body.subarray(0, body.length / 2), () => response.destroy());
    else response.end(body);
  });
  const source: SourceServer = { origin, requests, intercept: null, stop: close };
  return source;
}

/** The body with an ETag, or a 304 for a client that already holds it. */
export function conditionally({ headers }: Received, body: string | Buffer, type: string): SourceReply {
  const etag = `"${createHash("sha1").update(body).digest("hex")}"`;
  return headers["if-none-match"] === etag
    ? { status: 304 }
    : { body, headers: { etag, "content-type": type } };
}
