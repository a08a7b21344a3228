import { setTimeout } from "node:timers/promises";

const TURN_MS = 5;
/** A request needs several rounds of the event loop, and `setImmediate` would give it one. */
const PAUSE_MS = 2;

/** Call the result at each step of a long loop: every few milliseconds it lets requests through. */
export function takingTurns(): () => Promise<void> {
  let turnStart = performance.now();
  return async () => {
    if (performance.now() - turnStart < TURN_MS) return;
    await setTimeout(PAUSE_MS);
    turnStart = performance.now();
  };
}

/** The list in slices, with a pause for requests before each. */
export async function* inSlices<Item>(items: readonly Item[], size: number): AsyncGenerator<Item[]> {
  for (let start = 0; start < items.length; start += size) {
    await setTimeout(PAUSE_MS);
    yield items.slice(start, start + size);
  }
}

let lastInLine: Promise<unknown> = Promise.resolve();

/** Long work that runs side by side takes its slices back to back, and requests wait for them all. */
export function oneAtATime<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = lastInLine.then(() => setTimeout(PAUSE_MS)).then(work);
  lastInLine = result.catch(() => {});
  return result;
}
