import { request as httpRequest, type IncomingMessage } from "node:http";
import { request as httpsRequest } from "node:https";
import { allowedRoute } from "./addresses.server";
import { OutboundError } from "./outbound-error";
import { readBody } from "./read-body.server";

export type Reply = { status: number; headers: Headers; body: Buffer; url: string };

export type Exchange = {
  method: string;
  headers: Headers;
  body: Uint8Array | string | undefined;
  maxBytes: number;
  timeoutMs: number;
  allowPrivate: boolean;
  signal: AbortSignal;
};

function explain(
  error: unknown,
  url: URL,
  { signal, timeoutMs }: Exchange,
  isConnected: boolean,
): OutboundError {
  if (error instanceof OutboundError) return error;
  if (signal.aborted) {
    return new OutboundError(
      "timeout",
      `${url.host} did not finish answering within ${timeoutMs / 1000} s`,
      isConnected,
    );
  }
  const code = error instanceof Error && "code" in error ? ` (${String(error.code)})` : "";
  return isConnected
    ? new OutboundError("cut", `The connection to ${url.host} ended before the reply did${code}`, true)
    : new OutboundError("unreachable", `Could not connect to ${url.host}${code}`);
}

/** One request on a connection of its own, so that "connected" tells whether it may have arrived. */
export async function exchange(url: URL, options: Exchange): Promise<Reply> {
  const { method, headers, body, signal } = options;
  const route = await allowedRoute(url.hostname, options.allowPrivate);
  const isSecure = url.protocol === "https:";
  const settings = { ...route, method, headers: Object.fromEntries(headers), signal, agent: false };
  const request = (isSecure ? httpsRequest : httpRequest)(url, settings);
  let isConnected = false;
  request.on("socket", (socket) =>
    socket.once(isSecure ? "secureConnect" : "connect", () => {
      isConnected = true;
    }),
  );
  try {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request.on("response", resolve).on("error", reject).end(body);
    });
    return {
      status: response.statusCode ?? 502,
      headers: new Headers(
        Object.entries(response.headers).map(([name, value]): [string, string] => [name, String(value)]),
      ),
      body: await readBody(response, url.host, options.maxBytes),
      url: url.href,
    };
  } catch (error) {
    throw explain(error, url, options, isConnected);
  } finally {
    request.destroy();
  }
}
