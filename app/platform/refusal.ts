/** A request we will not carry out. Its message is written for the person who sent it. */
export class Refusal extends Error {
  override name = "Refusal";

  constructor(
    readonly status: number,
    message: string,
    readonly fields: Record<string, string> = {},
  ) {
    super(message);
  }
}

export function refuseField(field: string, message: string, status = 400): Refusal {
  return new Refusal(status, message, { [field]: message });
}

/** The row, or a 404 that names what was looked for. */
export function found<Row>(row: Row | null | undefined, what: string): Row {
  if (row === null || row === undefined) throw new Refusal(404, `${what} not found`);
  return row;
}
