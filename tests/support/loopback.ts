import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { afterAll } from "vitest";

export type Received = { method: string; url: URL; headers: IncomingMessage["headers"]; body: Buffer };

const closers: (() => void)[] = [];

afterAll(() => {
  for (const close of closers.splice(0)) close();
});

/** An HTTP server on a free loopback port, closed after the file's tests. */
export async function serveOnLoopback(
  answer: (request: Received, response: ServerResponse) => unknown,
  host: "127.0.0.1" | "[::1]" = "127.0.0.1",
) {
  const requests: Received[] = [];
  const server = createServer(async (incoming, response) => {
    const body = await buffer(incoming).catch(() => null);
    if (!body) return;
    const request = {
      method: incoming.method,
      url: new URL(incoming.url, origin),
      headers: incoming.headers,
      body,
    };
    requests.push(request);
    await answer(request, response);
  });
  await once(server.listen(0, host.replace(/[[\]]/g, "")), "listening");
  const origin = `http://${host}:${server.address().port}`;
  const close = () => server.close().closeAllConnections();
  closers.push(close);
  return { origin, requests, close };
}

export function sendJson(response: ServerResponse, status: number, body: unknown, headers = {}) {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}

export async function freePort() {
  const { origin, close } = await serveOnLoopback(() => {});
  close();
  return Number(new URL(origin).port);
}
