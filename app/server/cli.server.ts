import type { AddressInfo } from "node:net";
import type { ServerBuild } from "@remix-run/node";
import { describeError } from "~/platform/log.server";
import { listen, stopListening } from "~/platform/server/http-server.server";
import { stampPeerAddresses } from "~/platform/web/client.server";
import { configure, openPaper } from "./boot.server";
import { startServing } from "./serving.server";

export async function runCli(_args: string[], build: ServerBuild): Promise<void> {
  try {
    await configure();
    await openPaper();
    stampPeerAddresses();
    const server = await listen(build);
    await startServing((server.address() as AddressInfo).port, () => stopListening(server));
  } catch (error) {
    console.error(describeError(error));
    process.exit(1);
  }
}
