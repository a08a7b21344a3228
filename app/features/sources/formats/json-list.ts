import type { z } from "zod";
import { counted } from "~/platform/plain-text";
import { takingTurns } from "~/platform/slices";
import { Unreadable } from "./unreadable";

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}');
const SCAN_BYTES = 128 * 1024;
const MAX_ENTRIES = 200_000;

/** Finds the brackets and commas of the list under one key of a JSON object, a stretch at a time. */
function listScanner(bytes: Buffer, key: string): { marks: number[]; scan(from: number, to: number): void } {
  const marks: number[] = [];
  let [depth, stringStart, lastKey] = [0, -1, ""];
  let [isEscaped, isInList] = [false, false];

  function scan(from: number, to: number): void {
    for (let at = from; at < to; at++) {
      const byte = bytes[at];
      if (stringStart >= 0) {
        if (byte === QUOTE && !isEscaped) {
          if (depth === 1) lastKey = bytes.toString("latin1", stringStart + 1, at);
          stringStart = -1;
        }
        isEscaped = byte === BACKSLASH && !isEscaped;
      } else if (byte === QUOTE) {
        stringStart = at;
      } else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
        if (++depth === 2) isInList = byte === OPEN_LIST && lastKey === key && marks.length === 0;
        if (depth === 2 && isInList) marks.push(at);
      } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
        if (depth-- === 2 && isInList) marks.push(at);
      } else if (byte === COMMA && depth === 2 && isInList) {
        marks.push(at);
      }
    }
  }
  return { marks, scan };
}

/** Undefined if the bytes are not JSON. */
export function jsonOf(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString().trim());
  } catch {
    return undefined;
  }
}

type Shape<Envelope, Entry> = {
  /** What the document should be, for the error: "an NVD page". */
  what: string;
  key: string;
  /** Sees the document with its list emptied. */
  envelope: z.ZodType<Envelope>;
  entry: z.ZodType<Entry>;
};

export type JsonList<Envelope, Entry> = { envelope: Envelope; entries: Entry[]; unreadable: number };

/**
 * Reads a JSON object that holds one long list. A single JSON.parse of a 64 MB page would hold every
 * reader up and multiply it in memory, so entries are parsed one by one, and a bad one is only counted.
 */
export async function readJsonList<Envelope, Entry>(
  bytes: Buffer,
  shape: Shape<Envelope, Entry>,
): Promise<JsonList<Envelope, Entry>> {
  const giveWay = takingTurns();
  const { marks, scan } = listScanner(bytes, shape.key);
  for (let from = 0; from < bytes.length; from += SCAN_BYTES) {
    scan(from, Math.min(bytes.length, from + SCAN_BYTES));
    if (marks.length - 1 > MAX_ENTRIES)
      throw new Unreadable(`It has more than the limit of ${counted(MAX_ENTRIES, "entry", "entries")}`);
    await giveWay();
  }
  const [open] = marks;
  if (open === undefined) throw new Unreadable(`The reply is not ${shape.what}`);
  const rest = jsonOf(Buffer.concat([bytes.subarray(0, open + 1), bytes.subarray(marks.at(-1))]));
  if (rest === undefined) throw new Unreadable("The reply is cut short or is not valid JSON");
  const envelope = shape.envelope.safeParse(rest);
  if (!envelope.success) throw new Unreadable(`The reply is not ${shape.what}`);

  const entries: Entry[] = [];
  let unreadable = 0;
  for (const [position, mark] of marks.slice(0, -1).entries()) {
    const text = bytes.subarray(mark + 1, marks[position + 1]);
    const value = jsonOf(text);
    const entry = shape.entry.safeParse(value);
    if (entry.success) entries.push(entry.data);
    else if (value !== undefined || text.toString().trim()) unreadable++;
    await giveWay();
  }
  return { envelope: envelope.data, entries, unreadable };
}
