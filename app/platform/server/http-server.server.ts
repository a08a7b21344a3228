import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { join } from "node:path";
import type { ServerBuild } from "@remix-run/node";
import { createHeaders, createRequest, sendResponse } from "@remix-run/node-fetch-server";
import { config } from "../config.server";
import { packageRoot } from "../db/migrate.server";
import { log } from "../log.server";
import { SECOND } from "../time";
import { foreignOrigin, isForeignOrigin } from "../web/client.server";
import { withSecurityHeaders } from "../web/headers";
import { refusalReply } from "../web/replies.server";
import { createPageCache, type PackedReply, pack, sendPacked } from "./page-cache.server";
import { remixHandler } from "./remix-handlers.server";
import { staticFiles } from "./static-files.server";
import { withoutTracking } from "./without-tracking";

const NEVER_CACHED = /^\/(admin|api|healthz)\b/;

function pageAddress({ headers, url = "/" }: IncomingMessage): string {
  return `http://${headers.host ?? "localhost"}${withoutTracking(url)}`;
}

function cacheKey(incoming: IncomingMessage): string {
  return `${incoming.headers["x-forwarded-proto"]} ${pageAddress(incoming)}`;
}

/** Answers from the built files and the page cache, and hands the rest to Remix. */
export async function listen(build: ServerBuild): Promise<Server> {
  const remix = remixHandler(build);
  const serveStatic = staticFiles(join(packageRoot(), "build/client"));
  const cache = createPageCache();
  const respond = async (request: Request): Promise<Response> =>
    withSecurityHeaders(await remix(request), request);

  async function readerPage(incoming: IncomingMessage): Promise<PackedReply> {
    // It has no abort signal, because others may be waiting for this render when its reader leaves.
    const render = async (): Promise<PackedReply> =>
      pack(await respond(new Request(pageAddress(incoming), { headers: createHeaders(incoming) })));
    return config.PAGE_CACHE ? cache.fetch(cacheKey(incoming), render) : render();
  }

  async function answer(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const isRead = incoming.method === "GET" || incoming.method === "HEAD";
    if (isRead && serveStatic(incoming, outgoing)) return;
    if (isRead && !NEVER_CACHED.test(incoming.url ?? ""))
      return sendPacked(await readerPage(incoming), incoming, outgoing);
    const request = createRequest(incoming, outgoing);
    const reply = await respond(request);
    // Remix refuses a form from another site too, but as a server error.
    const response =
      !isRead && reply.status >= 400 && isForeignOrigin(request) ? refusalReply(foreignOrigin()) : reply;
    // What a refused request has yet to send is thrown away, or its sender would never read the refusal.
    if (!request.body?.locked) request.body?.pipeTo(new WritableStream()).catch(() => outgoing.destroy());
    // A download is too large to pack, and a reply to HEAD has no body to measure.
    if (response.headers.has("content-disposition") || incoming.method === "HEAD")
      return sendResponse(outgoing, response);
    sendPacked(await pack(response), incoming, outgoing);
  }

  function handle(incoming: IncomingMessage, outgoing: ServerResponse): void {
    answer(incoming, outgoing).catch((error: unknown) => {
      const isMalformed =
        !incoming.url?.startsWith("/") || !/^[\w.:[\]-]+$/.test(incoming.headers.host ?? "");
      if (!isMalformed && !outgoing.destroyed) log.error({ error }, "A request failed");
      if (outgoing.headersSent) outgoing.destroy();
      else outgoing.writeHead(isMalformed ? 400 : 500).end(isMalformed ? "Bad request" : "Server error");
    });
  }

  const server = createServer((incoming, outgoing) => {
    const page = config.PAGE_CACHE && incoming.method === "GET" && cache.ready(cacheKey(incoming));
    if (page) sendPacked(page, incoming, outgoing);
    else handle(incoming, outgoing);
  });
  // Longer than the usual proxy's, which would otherwise reuse a connection just as we close it.
  server.keepAliveTimeout = 75 * SECOND;
  await once(server.listen({ port: config.PORT, host: config.HOST, backlog: 8192 }), "listening");
  return server;
}

/** Lets requests under way finish, for a few seconds. */
export async function stopListening(server: Server): Promise<void> {
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const cutOff = setTimeout(() => server.closeAllConnections(), 3 * SECOND);
  await once(server.close(), "close");
  clearInterval(sweep);
  clearTimeout(cutOff);
}
