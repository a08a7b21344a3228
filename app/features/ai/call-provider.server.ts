import type OpenAI from "openai";
import { z } from "zod";
import { LIMITS } from "~/platform/limits";
import { OutboundError } from "~/platform/outbound/outbound-error";
import { outboundFetch, retryAfterMs } from "~/platform/outbound/send.server";
import { MINUTE } from "~/platform/time";
import { failureOf, NeedsOperator } from "./failure";
import type { Provider } from "./known-providers";

const ErrorInside = z.object({ error: z.union([z.string(), z.object({}).loose()]) });

type Request = (client: OpenAI) => Promise<unknown>;

function unanswered(error: OutboundError): Error {
  return ["offline", "invalid-url", "invalid-key"].includes(error.reason)
    ? new NeedsOperator(error.message)
    : error;
}

/** Sends one request, once, and returns its body unread. Trying again is the job's decision. */
export async function callProvider(provider: Provider, request: Request): Promise<unknown> {
  const { OpenAI: Client, APIError } = await import("openai");
  const { name, apiKey, baseUrl, query, timeoutMs } = provider;
  if (URL.parse(baseUrl)?.username) {
    throw new NeedsOperator("The base URL cannot hold a user name or password. Use the API key field.");
  }
  // The client's own headers take in OPENAI_ORG_ID and more from the shell, whichever server is asked.
  const headers = {
    accept: "application/json",
    "content-type": "application/json",
    ...(apiKey && { authorization: `Bearer ${apiKey}` }),
  };
  // The operator names this server, and a local model is at a private address.
  const send = outboundFetch({ headers, timeoutMs, allowPrivate: true, maxBytes: LIMITS.uploadBytes });
  // The client replaces a failed fetch's error with its own, which no longer says what happened.
  let outboundError: OutboundError | undefined;
  const client = new Client({
    baseURL: baseUrl,
    defaultQuery: query,
    apiKey: "replaced",
    maxRetries: 0,
    timeout: timeoutMs + MINUTE,
    logLevel: "off",
    fetch: (input, init) =>
      send(input, init).catch((error: unknown) => {
        if (error instanceof OutboundError) outboundError = error;
        throw error;
      }),
  });

  const body = await request(client).catch((error: unknown) => {
    if (outboundError) throw unanswered(outboundError);
    if (error instanceof SyntaxError) throw new Error(`The reply from ${name} was not readable JSON.`);
    if (!(error instanceof APIError) || !error.status) throw error;
    const wait = error.headers && retryAfterMs(error.headers, new Date());
    throw failureOf({ provider: name, status: error.status, error: error.error, retryAfterMs: wait });
  });
  const inside = ErrorInside.safeParse(body).data;
  if (inside) throw failureOf({ provider: name, status: 200, error: inside.error });
  return body;
}
