import { isUtf8 } from "node:buffer";

function encodingFromFirstBytes([first, second, third]: Uint8Array): string | null {
  if (first === 0xef && second === 0xbb && third === 0xbf) return "utf-8";
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return null;
}

/** Only a single-byte or East Asian label can be right for bytes that are neither UTF-8 nor UTF-16. */
function legacyEncoding(label: string | null | undefined): string | null {
  try {
    const { encoding } = new TextDecoder(label ?? "utf-8");
    return encoding.startsWith("utf-") ? null : encoding;
  } catch {
    return null;
  }
}

async function detectEncoding(bytes: Uint8Array): Promise<string> {
  const sample = bytes.subarray(0, 64 * 1024);
  // UTF-8 with a stray byte is still UTF-8.
  const lenient = new TextDecoder().decode(sample);
  const broken = lenient.split("\uFFFD").length - 1;
  if (lenient.replace(/[\p{ASCII}\uFFFD]/gu, "").length > 2 * broken) return "utf-8";
  // A few accents among plain letters are too little to detect from, and nearly always Western.
  if (!/[\x80-\xff]{3}/.test(Buffer.from(sample).toString("latin1"))) return "windows-1252";
  const { detect } = await import("chardet");
  return legacyEncoding(detect(sample)) ?? "windows-1252";
}

/** Text as people and servers really save it. The bytes outrank `declared`, which is often wrong. */
export async function decodeText(bytes: Uint8Array, declared?: string | null): Promise<string> {
  const encoding =
    encodingFromFirstBytes(bytes) ??
    (isUtf8(bytes) ? "utf-8" : (legacyEncoding(declared) ?? (await detectEncoding(bytes))));
  // Without `stream`, some Node versions read windows-1252 as Latin-1 and lose its quotes and dashes.
  const decoder = new TextDecoder(encoding);
  return decoder.decode(bytes, { stream: encoding === "windows-1252" });
}
