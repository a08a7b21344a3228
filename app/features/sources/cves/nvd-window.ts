import { DAY, HOUR } from "~/platform/time";

const FIRST_SYNC_MS = 7 * DAY;
/** NVD shows some changes late, so each window reaches back into the last. */
const OVERLAP_MS = 2 * HOUR;
const LONGEST_MS = 120 * DAY;

export type Window = { start: Date; end: Date };

/** The span of changes to ask for next. Its end is `now` once the sync has caught up. */
export function nextWindow(cursor: Date | null, now: Date): Window {
  const start = cursor
    ? Math.min(cursor.getTime(), now.getTime()) - OVERLAP_MS
    : now.getTime() - FIRST_SYNC_MS;
  return { start: new Date(start), end: new Date(Math.min(start + LONGEST_MS, now.getTime())) };
}

export type Progress = { startIndex: number; windowTotal: number };

/**
 * Where to read on after a page, or null when the window is done. A record that changes again
 * leaves the window and the later ones move up, so a total that shrank means stepping back.
 */
export function afterPage(before: Progress, received: number, windowTotal: number): Progress | null {
  const lost = before.windowTotal - windowTotal;
  if (lost > 0 && before.startIndex > 0)
    return { startIndex: Math.max(0, before.startIndex - lost), windowTotal };
  const startIndex = before.startIndex + received;
  return startIndex < windowTotal ? { startIndex, windowTotal } : null;
}
