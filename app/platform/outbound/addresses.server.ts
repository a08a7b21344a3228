import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import { config } from "../config.server";
import { OutboundError } from "./outbound-error";

type Rules = { offline: boolean; allowPrivate: boolean };

/** Hosts files differ on which of these `localhost` is, and local servers on which they listen at. */
const LOOPBACKS: LookupAddress[] = [
  { address: "127.0.0.1", family: 4 },
  { address: "::1", family: 6 },
];

/** Why an IP address may not be contacted, or null if it may. */
export function addressRefusal(
  address: string,
  { offline, allowPrivate }: Rules,
): "offline" | "private" | null {
  const range = ipaddr.process(address).range();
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
 * The addresses to connect to for a host. Callers connect to these and never look the name up again,
 * so a name cannot pass the check and then point elsewhere. `allowPrivate` is for addresses that come
 * from the environment.
 */
export async function allowedAddresses(hostname: string, allowPrivate: boolean): Promise<LookupAddress[]> {
  const host = hostname.replace(/^\[|\]$/g, "");
  const rules = { offline: config.OFFLINE, allowPrivate: allowPrivate || config.ALLOW_PRIVATE_URLS };
  const addresses = await addressesOf(host);
  for (const { address } of addresses) {
    const reason = addressRefusal(address, rules);
    if (reason) throw refuse(reason, host);
  }
  return addresses;
}
