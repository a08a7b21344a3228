import type { IncomingMessage } from "node:http";
import { promisify } from "node:util";
import { brotliDecompress, unzip } from "node:zlib";
import { formatBytes } from "../limits";
import { OutboundError } from "./outbound-error";

/** Their headers may describe a body all the same: a 304 repeats those of the reply it stands for. */
const WITHOUT_BODY = [204, 205, 304];

const DECODERS = new Map([
  ["gzip", promisify(unzip)],
  ["x-gzip", promisify(unzip)],
  ["deflate", promisify(unzip)],
  ["br", promisify(brotliDecompress)],
]);

/** The limit holds before decompression and after it, which is where a small reply can grow huge. */
export async function readBody(response: IncomingMessage, host: string, maxBytes: number): Promise<Buffer> {
  const { statusCode = 0, headers } = response;
  if (WITHOUT_BODY.includes(statusCode)) return Buffer.alloc(0);
  const tooLarge = (): OutboundError =>
    new OutboundError("too-large", `${host} sent more than the limit of ${formatBytes(maxBytes)}`, true);
  if (Number(headers["content-length"]) > maxBytes) throw tooLarge();

  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge();
    chunks.push(chunk);
  }
  const body = Buffer.concat(chunks);
  const decode = DECODERS.get(headers["content-encoding"]?.toLowerCase() ?? "");
  if (!decode || size === 0) return body;
  return decode(body, { maxOutputLength: maxBytes }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "ERR_BUFFER_TOO_LARGE" ? tooLarge() : error;
  });
}
