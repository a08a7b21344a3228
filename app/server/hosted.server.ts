import { setTimeout } from "node:timers/promises";
import { config } from "~/platform/config.server";
import { describeError } from "~/platform/log.server";
import { SECOND } from "~/platform/time";
import { stampPeerAddresses } from "~/platform/web/client.server";
import { holdRequestsUntil } from "~/platform/web/readiness.server";
import { configure, openPaper } from "./boot.server";
import { startServing } from "./serving.server";

const STARTED = Symbol.for("daily-breach.started");

async function start(): Promise<void> {
  await configure();
  await openPaper();
  // The host closes its own server on a signal; this gives its last requests a moment.
  await startServing(config.PORT, () => setTimeout(SECOND / 2));
}

/**
 * `remix-serve` and the dev server only import the build, so importing it starts the paper. The
 * binary sets the mark beforehand, and the mark also keeps a reload in development from starting twice.
 */
export function startUnlessStarted(): void {
  if (Reflect.has(globalThis, STARTED)) return;
  Reflect.set(globalThis, STARTED, true);
  stampPeerAddresses();
  holdRequestsUntil(
    start().catch((error: unknown) => {
      console.error(describeError(error));
      process.exit(1);
    }),
  );
}
