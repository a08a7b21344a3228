import { LRUCache } from "lru-cache";
import { counted } from "../plain-text";
import { Refusal } from "../refusal";
import { HOUR, MINUTE } from "../time";
import { clientAddress } from "./client.server";

const RATE_LIMITS = {
  signIn: { most: 10, perMs: 15 * MINUTE, words: "10 failed sign-ins in 15 minutes" },
  signUp: { most: 20, perMs: HOUR, words: "20 sign-ups or partnership requests an hour" },
  publicPost: { most: 300, perMs: MINUTE, words: "300 requests a minute" },
};
export type RateLimit = keyof typeof RATE_LIMITS;

const windows = new LRUCache<string, { used: number; endsAt: number }>({ max: 20_000 });

export class TooManyRequests extends Refusal {
  constructor(
    words: string,
    readonly waitMs: number,
  ) {
    super(429, `The limit is ${words}. Try again in ${counted(Math.ceil(waitMs / MINUTE), "minute")}.`);
  }
}

/** Counts the request against its client's allowance, or throws. Returns a way to take the count back. */
export function spendAllowance(limit: RateLimit, request: Request): () => void {
  const { most, perMs, words } = RATE_LIMITS[limit];
  const key = `${limit} ${clientAddress(request)}`;
  const now = Date.now();
  const known = windows.get(key);
  const window = known && known.endsAt > now ? known : { used: 0, endsAt: now + perMs };
  if (window.used >= most) throw new TooManyRequests(words, window.endsAt - now);
  window.used++;
  windows.set(key, window);
  return () => {
    window.used--;
  };
}
