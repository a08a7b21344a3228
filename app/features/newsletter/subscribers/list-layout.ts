import { type Columns, findColumns } from "./list-columns";
import { addressIn } from "./list-row";

export type Layout = { columns: Columns; firstRow: number; width: number; hasHeadings: boolean };

/** Finds the table in a file's opening rows, below any title. Rows count from 1. */
export function findLayout(rows: string[][]): Layout | undefined {
  const headed = rows.flatMap((cells, index) => {
    const columns = findColumns(cells);
    const isHeading = columns.email !== undefined && !cells.some(addressIn);
    return isHeading ? [{ columns, firstRow: index + 2, width: cells.length, hasHeadings: true }] : [];
  });
  // A title may itself say "Emails", and a joined file may repeat its headings further down.
  const [widest] = headed.sort((a, b) => knownIn(b) - knownIn(a) || b.width - a.width);
  if (widest) return widest;

  const first = rows.findIndex((cells) => cells.some(addressIn));
  const cells = rows[first];
  if (!cells) return undefined;
  // Headings that we don't know for the addresses may stand beside one that we know for the status.
  const above = rows.slice(0, first).findLast((row) => row.some(Boolean)) ?? [];
  const columns = { ...findColumns(above), email: cells.findIndex(addressIn) };
  const mistyped = rows.findIndex((row) => row[columns.email]?.includes("@"));
  return { columns, firstRow: mistyped + 1, width: cells.length, hasHeadings: false };
}

function knownIn({ columns }: Layout): number {
  return Object.values(columns).filter((place) => place !== undefined).length;
}
