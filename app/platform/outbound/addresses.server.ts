import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import { isIP, type TcpSocketConnectOpts } from "node:net";
import ipaddr from "ipaddr.js";
import { config } from "../config.server";
import { OutboundError } from "./outbound-error";

type Rules = { offline: boolean; allowPrivate: boolean };
type Route = Pick<TcpSocketConnectOpts, "lookup" | "autoSelectFamily" | "autoSelectFamilyAttemptTimeout">;

/** Hosts files differ on which of these `localhost` is, and local servers on which they listen at. */
const LOOPBACKS: LookupAddress[] = [
  { address: "127.0.0.1", family: 4 },
  { address: "::1", family: 6 },
];

// Node's own 250 ms gives up on a distant server's address just before it answers.
const NEXT_ADDRESS_AFTER_MS = 2000;
/** Where a network without IPv4 finds IPv4 servers: their address is the last four bytes. */
const NAT64 = ipaddr.IPv6.parseCIDR("64:ff9b::/96");

/** "unicast" is the public internet. */
export function rangeOf(address: string): string {
  const parsed = ipaddr.process(address);
  if (!(parsed instanceof ipaddr.IPv6 && parsed.match(NAT64))) return parsed.range();
  const isPublic = ipaddr.fromByteArray(parsed.toByteArray().slice(-4)).range() === "unicast";
  return isPublic ? "unicast" : "private";
}

/** Why an IP address may not be contacted, or null if it may. */
export function addressRefusal(
  address: string,
  { offline, allowPrivate }: Rules,
): "offline" | "private" | null {
  const range = rangeOf(address);
  if (offline && range !== "loopback") return "offline";
  return range === "unicast" || allowPrivate ? null : "private";
}

function refuse(reason: "offline" | "private", host: string): OutboundError {
  const messages = {
    offline: `OFFLINE is set, so ${host} was not contacted`,
    private: `${host} is a private address. Set ALLOW_PRIVATE_URLS=true to allow it`,
  };
  return new OutboundError(reason, messages[reason]);
}

async function addressesOf(host: string): Promise<LookupAddress[]> {
  if (isIP(host)) return [{ address: host, family: isIP(host) }];
  if (host === "localhost") return LOOPBACKS;
  if (config.OFFLINE) throw refuse("offline", host);
  return lookup(host, { all: true }).catch(() => {
    throw new OutboundError("unreachable", `No server named ${host} was found`);
  });
}

/**
 * Socket options that reach a host at its checked addresses. The name is never looked up again, so it
 * cannot pass the check and then point elsewhere. `allowPrivate` is for addresses that come from the
 * environment.
 */
export async function allowedRoute(hostname: string, allowPrivate: boolean): Promise<Route> {
  const host = hostname.replace(/^\[|\]$/g, "");
  const rules = { offline: config.OFFLINE, allowPrivate: allowPrivate || config.ALLOW_PRIVATE_URLS };
  const addresses = await addressesOf(host);
  for (const { address } of addresses) {
    const reason = addressRefusal(address, rules);
    if (reason) throw refuse(reason, host);
  }
  return {
    lookup: (_host, _options, answer) => answer(null, addresses),
    autoSelectFamily: true,
    autoSelectFamilyAttemptTimeout: NEXT_ADDRESS_AFTER_MS,
  };
}
