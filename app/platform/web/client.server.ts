import { subscribe } from "node:diagnostics_channel";
import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import { config } from "../config.server";
import { Refusal } from "../refusal";

const PEER_HEADER = "x-peer-address";
let sawUndeclaredProxy = false;

/** Remix hands routes no socket, so each request is stamped as Node receives it, under any server. */
export function stampPeerAddresses(): void {
  subscribe("http.server.request.start", (message) => {
    const { headers, socket } = (message as { request: IncomingMessage }).request;
    headers[PEER_HEADER] = socket.remoteAddress;
    // Remix compares a form's origin with the host, which some proxies replace with their own.
    if (config.SITE_URL && headers.origin === config.SITE_URL)
      headers["x-forwarded-host"] = new URL(config.SITE_URL).host;
    sawUndeclaredProxy ||= config.TRUST_PROXY === 0 && "x-forwarded-for" in headers;
  });
}

/** Behind a proxy that TRUST_PROXY does not count, all readers share one address and its limits. */
export function hasUndeclaredProxy(): boolean {
  return sawUndeclaredProxy;
}

/** Only the hops that our own proxies added can be believed. An IPv6 client is its whole /64. */
export function clientAddress({ headers }: Request): string {
  const forwarded = headers.get("x-forwarded-for")?.split(",") ?? [];
  const hops = [...forwarded, headers.get(PEER_HEADER) ?? "unknown"];
  const hop = (hops[Math.max(0, hops.length - 1 - config.TRUST_PROXY)] ?? "").trim();
  const withoutPort = hop.replace(/^([\d.]+):\d+$|^\[(.+)\](?::\d+)?$/, "$1$2");
  if (!ipaddr.isValid(withoutPort)) return hop.slice(0, 64);
  const address = ipaddr.process(withoutPort);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(":") : address.toString();
}

function addressedHost(request: Request): string {
  const forwarded = config.TRUST_PROXY > 0 && request.headers.get("x-forwarded-host")?.split(",")[0]?.trim();
  return forwarded || new URL(request.url).host;
}

export function isSecure(request: Request): boolean {
  const forwarded = config.TRUST_PROXY > 0 && request.headers.get("x-forwarded-proto")?.startsWith("https");
  const sites = [`https://${addressedHost(request)}`, request.headers.get("origin")];
  return forwarded || Boolean(config.SITE_URL?.startsWith("https:") && sites.includes(config.SITE_URL));
}

/** For absolute links in a reply. Mail and posts have no request, and wait for SITE_URL. */
export function siteOrigin(request: Request): string {
  return config.SITE_URL ?? `${isSecure(request) ? "https" : "http"}://${new URL(request.url).host}`;
}

/** A browser names the page that a write came from; a script names none, and is let through. */
export function isForeignOrigin(request: Request): boolean {
  const origin = request.headers.get("origin");
  return origin !== null && origin !== config.SITE_URL && URL.parse(origin)?.host !== addressedHost(request);
}

export function foreignOrigin(): Refusal {
  return new Refusal(
    403,
    "This request came from another site. If it did not, set SITE_URL to this site's address.",
  );
}

export function refuseForeignOrigin(request: Request): void {
  if (isForeignOrigin(request)) throw foreignOrigin();
}
