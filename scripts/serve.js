import { listeningAddress } from "./address.js";
import { ROOT } from "./workspace.js";

const { host, port } = listeningAddress();
Object.assign(process.env, { HOST: host, PORT: port });
// remix-serve takes the build as its one argument, and starts on being imported.
process.argv[2] = `${ROOT}build/server/index.js`;
await import("@remix-run/serve/dist/cli.js");
