import { counted } from "~/platform/plain-text";
import type { Toast } from "~/platform/web/form-result";

/** How a fetch or a refresh went. Each error starts with the name of its source. */
export type Outcome = { fetched: number; created: number; errors: string[] };

const ERRORS_SHOWN = 3;

/** "3 new headlines", with what was read and what failed. It is a failure if nothing was read. */
export function describeOutcome({ fetched, created, errors }: Outcome, noun: string): Omit<Toast, "id"> {
  const unshown = errors.length - ERRORS_SHOWN;
  const problems = [...errors.slice(0, ERRORS_SHOWN), ...(unshown > 0 ? [`${unshown} more failed`] : [])];
  if (fetched === 0 && errors.length > 0) {
    return { title: `No ${noun}s fetched`, description: `${problems.join(". ")}.`, variant: "destructive" };
  }
  return {
    title: created > 0 ? counted(created, `new ${noun}`) : `No new ${noun}s`,
    description: `${[fetched > 0 ? `Read ${counted(fetched, "item")}` : "Nothing has changed", ...problems].join(". ")}.`,
  };
}
