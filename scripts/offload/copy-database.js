import { json } from "node:stream/consumers";
import { createClient } from "@libsql/client";

const { url, target } = await json(process.stdin);
await createClient({ url, timeout: 5000 }).execute({ sql: "VACUUM INTO ?", args: [target] });
