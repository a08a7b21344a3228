import { Readable } from "node:stream";
import { describeError } from "~/platform/log.server";
import { refuseField } from "~/platform/refusal";
import { takingTurns } from "~/platform/slices";
import { decodeText } from "~/platform/text.server";
import { findLayout, type Layout } from "./list-layout";
import { type Person, readRow, type SkippedRow } from "./list-row";

const SEPARATORS = [",", ";", "\t", "|"];
const DIALECT = {
  relax_column_count: true,
  relax_quotes: true,
  record_delimiter: ["\r\n", "\n", "\r"],
};
const CHUNK = 8 * 1024;
/** How far down the headings may stand. */
const OPENING_ROWS = 50;
const MOST_ROWS = 200_000;
const WORKBOOK_SIGNATURES = ["504b0304", "d0cf11e0"];

export type List = { people: (Person & { row: number })[]; skipped: SkippedRow[] };

async function* rowsOf(text: string, separator: string): AsyncGenerator<string[]> {
  const { parse } = await import("csv-parse");
  const takeTurn = takingTurns();
  async function* chunks(): AsyncGenerator<Buffer> {
    const bytes = Buffer.from(text);
    for (let start = 0; start < bytes.length; start += CHUNK, await takeTurn()) {
      yield bytes.subarray(start, start + CHUNK);
    }
  }
  yield* Readable.from(chunks()).pipe(parse({ ...DIALECT, delimiter: separator }));
}

async function openingRows(text: string, separator: string): Promise<string[][]> {
  const { parse } = await import("csv-parse/sync");
  // Quotes may well be unbalanced in a cut-off text, or under the wrong separator.
  const options = { ...DIALECT, delimiter: separator, to: OPENING_ROWS, skip_records_with_error: true };
  return parse(text.slice(0, 4 * CHUNK), options);
}

/** The separator under which the file makes most sense: with headings, and then with most columns. */
async function chooseLayout(text: string): Promise<Layout & { separator: string }> {
  const layouts = [];
  for (const separator of SEPARATORS) {
    const layout = findLayout(await openingRows(text, separator));
    if (layout) layouts.push({ ...layout, separator });
  }
  const [best] = layouts.sort((a, b) => Number(b.hasHeadings) - Number(a.hasHeadings) || b.width - a.width);
  if (!best) throw refuseField("file", 'The file has no column headed "Email", and no address near its top');
  return best;
}

/** Reads a whole mailing list before anything is stored. Rows are numbered as a spreadsheet shows them. */
export async function readList(bytes: Buffer): Promise<List> {
  if (WORKBOOK_SIGNATURES.includes(bytes.subarray(0, 4).toString("hex"))) {
    throw refuseField("file", "This is a workbook or a ZIP file. Save the list as CSV, or unpack it, first");
  }
  const text = await decodeText(bytes);
  const { separator, columns, firstRow } = await chooseLayout(text);
  const list: List = { people: [], skipped: [] };
  const takeTurn = takingTurns();
  let row = 0;
  try {
    for await (const cells of rowsOf(text, separator)) {
      await takeTurn();
      if (++row > MOST_ROWS) break;
      if (row < firstRow || cells.every((cell) => !cell.trim())) continue;
      const read = readRow(cells, columns, row);
      if ("reason" in read) list.skipped.push(read);
      else list.people.push({ ...read, row });
    }
  } catch (error) {
    throw refuseField("file", `The file is not valid CSV, and nothing was imported. ${describeError(error)}`);
  }
  if (row > MOST_ROWS) {
    throw refuseField("file", `The limit is ${MOST_ROWS.toLocaleString("en-US")} rows a file`, 413);
  }
  return list;
}
