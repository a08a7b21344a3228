type Entries = Iterable<[string, unknown]>;

/** The `writer` field when the choice is not a ghost writer. */
export const GUEST = "guest";

const PICKS = ["headline", "cve"];
const FILTERS = ["source", "topic", "search"];
const SETTINGS = ["writer", "guestName", "humorLevel", "edginessLevel", "keywords", "keepAsDraft"];

function queryOf(form: Entries, names: string[]): URLSearchParams {
  const query = new URLSearchParams();
  for (const [name, values] of form) {
    for (const value of [values].flat()) {
      if (names.includes(name) && typeof value === "string" && value) query.append(name, value);
    }
  }
  return query;
}

/** The Content page as its form stands, so that a filter or a refresh loses nothing picked or typed. */
export function contentLink(form: Entries): string {
  return `/admin/content?${queryOf(form, [...FILTERS, ...PICKS, ...SETTINGS, "batch"])}`;
}

/** The same page with nothing picked, following a batch. */
export function batchLink(form: Entries, batchId: string): string {
  return `/admin/content?${queryOf(form, [...FILTERS, ...SETTINGS])}&batch=${batchId}`;
}

export function schedulingLink(form: Entries): string {
  return `/admin/scheduling?${queryOf(form, PICKS)}`;
}
