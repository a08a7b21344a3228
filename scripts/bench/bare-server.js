// The yardstick: node:http sending the very bytes and headers that the paper sent, and doing nothing else.
import { once } from "node:events";
import { createServer, get } from "node:http";
import { buffer } from "node:stream/consumers";

const [port, paper, ...paths] = process.argv.slice(2);
const pages = new Map();
for (const path of paths) {
  const [reply] = await once(get(paper + path, { headers: { "accept-encoding": "gzip" } }), "response");
  const { date: _date, connection: _connection, "keep-alive": _keepAlive, ...headers } = reply.headers;
  pages.set(path, { headers, body: await buffer(reply) });
}

createServer((request, response) => {
  const { headers, body } = pages.get(request.url);
  response.writeHead(200, headers).end(body);
}).listen(Number(port), "127.0.0.1");
