import { setImmediate } from "node:timers/promises";

const TURN_MS = 5;

/** Call the result at each step of a long loop: every few milliseconds it lets requests through. */
export function takingTurns(): () => Promise<void> {
  let turnStart = performance.now();
  return async () => {
    if (performance.now() - turnStart < TURN_MS) return;
    await setImmediate();
    turnStart = performance.now();
  };
}

/** The list in slices, with a pause for requests before each. */
export async function* inSlices<Item>(items: readonly Item[], size: number): AsyncGenerator<Item[]> {
  for (let start = 0; start < items.length; start += size) {
    await setImmediate();
    yield items.slice(start, start + size);
  }
}
