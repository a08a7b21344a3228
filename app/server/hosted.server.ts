import { setTimeout } from "node:timers/promises";
import { config } from "~/platform/config.server";
import { describeError } from "~/platform/log.server";
import { SECOND } from "~/platform/time";
import { stampPeerAddresses } from "~/platform/web/client.server";
import { holdRequestsUntil } from "~/platform/web/readiness.server";
import { configure, openPaper } from "./boot.server";
import { announce, startServing } from "./serving.server";

const STARTED = Symbol.for("daily-breach.started");
const HOSTED = Symbol.for("daily-breach.hosted");

type Stop = () => Promise<void>;

async function start(beforeReload: Promise<Stop> | undefined): Promise<Stop> {
  if (beforeReload) await (await beforeReload)();
  else stampPeerAddresses();
  await configure();
  await openPaper();
  // The host closes its own server on a signal; this gives its last requests a moment.
  const stop = startServing(() => setTimeout(SECOND / 2));
  if (!beforeReload) await announce(config.PORT);
  return stop;
}

/**
 * `remix-serve` and the dev server only import the build, so importing it starts the paper, unless the
 * binary has set its mark. The dev server imports it again after each edit, and the new code takes over.
 */
export function startUnlessStarted(): void {
  if (Reflect.has(globalThis, STARTED)) return;
  const started = start(Reflect.get(globalThis, HOSTED)).catch((error: unknown) => {
    console.error(describeError(error));
    process.exit(1);
  });
  Reflect.set(globalThis, HOSTED, started);
  holdRequestsUntil(started);
}
