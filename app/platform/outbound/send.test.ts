import { networkInterfaces } from "node:os";
import { gzipSync } from "node:zlib";
import { configure } from "@tests/support/database";
import { serveOnLoopback } from "@tests/support/loopback";
import { beforeEach, expect, it } from "vitest";
import { addressRefusal } from "./addresses.server";
import { outboundFetch, send } from "./send.server";

const trusted = { allowPrivate: true };

beforeEach(() => configure({ OFFLINE: "true", ALLOW_PRIVATE_URLS: undefined }));

// These addresses are only classified: nothing is looked up or contacted.
it.each([
  "127.0.0.1",
  "10.1.2.3",
  "172.16.0.9",
  "192.168.1.1",
  "169.254.0.5",
  "100.64.0.1",
  "0.0.0.0",
  "::1",
  "fd00::1",
  "fe80::1",
  "::ffff:10.0.0.1",
  "64:ff9b::10.0.0.1",
  "64:ff9b::127.0.0.1",
])("counts %s as private", (address) => {
  expect(addressRefusal(address, { offline: false, allowPrivate: false })).toBe("private");
  expect(addressRefusal(address, { offline: false, allowPrivate: true })).toBeNull();
});

it.each(["93.184.216.34", "64:ff9b::93.184.216.34"])("allows %s only while online", (address) => {
  expect(addressRefusal(address, { offline: false, allowPrivate: false })).toBeNull();
  expect(addressRefusal(address, { offline: true, allowPrivate: true })).toBe("offline");
});

it("refuses a private server, by number or by name, without contacting it", async () => {
  const { origin, requests } = await serveOnLoopback((_request, response) => response.end("hello"));
  for (const url of [
    origin,
    origin.replace("127.0.0.1", "localhost"),
    origin.replace("127.0.0.1", "0x7f.1"),
  ]) {
    await expect(send(url)).rejects.toMatchObject({ reason: "private", maybeDelivered: false });
  }
  expect(requests).toEqual([]);
  configure({ ALLOW_PRIVATE_URLS: "true" });
  expect(String((await send(origin)).body)).toBe("hello");
});

it("checks each redirect, and carries no credentials to another origin", async () => {
  const target = await serveOnLoopback((_request, response) => response.end("moved in"));
  const { origin } = await serveOnLoopback(({ url }, response) =>
    response.writeHead(302, { location: url.searchParams.get("to") ?? "/" }).end(),
  );
  const follow = (to: string) =>
    send(`${origin}/?to=${to}`, { ...trusted, redirects: 5, headers: { authorization: "Bearer ours" } });

  await expect(follow(target.origin.replace("127.0.0.1", "localhost"))).rejects.toMatchObject({
    reason: "private",
  });
  await expect(follow("ftp://127.0.0.1/feed")).rejects.toMatchObject({ reason: "invalid-url" });
  await expect(follow("/")).rejects.toThrow("redirected more than 5 times");
  expect(String((await follow(target.origin)).body)).toBe("moved in");
  expect(target.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
});

it("refuses a reply that unpacks past the limit", async () => {
  const body = gzipSync(Buffer.alloc(3 * 1024 * 1024));
  const { origin } = await serveOnLoopback((_request, response) =>
    response.writeHead(200, { "content-encoding": "gzip" }).end(body),
  );
  await expect(send(origin, { ...trusted, maxBytes: 1024 * 1024 })).rejects.toThrow(
    "more than the limit of 1 MB",
  );
  expect((await send(origin, trusted)).body).toHaveLength(3 * 1024 * 1024);
});

it("gives up on a body that stalls, and closes the connection", async () => {
  let isClosed = false;
  const { origin, requests } = await serveOnLoopback((_request, response) => {
    response.on("close", () => {
      isClosed = true;
    });
    response.write("the start");
  });
  await expect(send(origin, { ...trusted, timeoutMs: 500 })).rejects.toMatchObject({ reason: "timeout" });
  await expect.poll(() => isClosed || requests.length === 0).toBe(true);
});

it("tells a request that may have arrived from one that cannot have", async () => {
  const { origin, close } = await serveOnLoopback((_request, response) => response.destroy());
  const post = () => send(origin, { ...trusted, method: "POST", body: "hello" });
  await expect(post()).rejects.toMatchObject({ reason: "cut", maybeDelivered: true });
  close();
  await expect(post()).rejects.toMatchObject({ reason: "unreachable", maybeDelivered: false });
});

const hasIpv6 = Object.values(networkInterfaces()).some((list) =>
  list?.some(({ address }) => address === "::1"),
);

it.for(["127.0.0.1", "[::1]"] as const)(
  "finds localhost when it listens only on %s",
  async (host, { skip }) => {
    skip(host === "[::1]" && !hasIpv6, "This machine has no IPv6 loopback");
    const { origin } = await serveOnLoopback((_request, response) => response.end("hello"), host);
    for (const url of [origin, origin.replace(host, "localhost")])
      expect(String((await send(url, trusted)).body)).toBe("hello");
  },
);

it.each([
  [200, { "content-encoding": "gzip" }, ""],
  [200, { "content-encoding": "br", "content-length": "0" }, ""],
  [200, { "content-encoding": "gzip" }, gzipSync("")],
  [204, { "content-encoding": "gzip" }, ""],
  [205, {}, "Reset"],
  [304, { "content-encoding": "gzip", "content-length": "99999999" }, ""],
])("reads a %i with %j and nothing in it as an empty reply", async (status, headers, body) => {
  const { origin } = await serveOnLoopback((_request, response) =>
    response.writeHead(status, headers).end(body),
  );
  const reply = await outboundFetch(trusted)(origin);
  expect([reply.status, await reply.text()]).toEqual([status, ""]);
});

it.each(["GZIP", "x-gzip"])("unpacks a body whose encoding is spelt %s", async (encoding) => {
  const { origin } = await serveOnLoopback((_request, response) =>
    response.writeHead(200, { "content-encoding": encoding }).end(gzipSync("hello")),
  );
  expect(String((await send(origin, trusted)).body)).toBe("hello");
});

it("takes no part of a compressed body for the whole", async () => {
  const { origin } = await serveOnLoopback((_request, response) =>
    response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync("hello there").subarray(0, 15)),
  );
  await expect(send(origin, trusted)).rejects.toMatchObject({ reason: "cut" });
});

it.each(["sk-…abcd", "sk-one\ntwo", "sk-\u200babcd"])(
  "names a key that no header can carry, as %j",
  async (key) => {
    const { origin, requests } = await serveOnLoopback((_request, response) => response.end());
    const error = await send(origin, { ...trusted, headers: { authorization: key } }).catch(
      (thrown) => thrown,
    );
    expect(error).toMatchObject({ reason: "invalid-key", maybeDelivered: false });
    expect(error.message).not.toContain("sk-");
    expect(requests).toEqual([]);
  },
);
