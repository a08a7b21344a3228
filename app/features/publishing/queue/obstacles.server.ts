import { not } from "drizzle-orm";
import { readSettings } from "~/features/settings/settings.server";
import { formatMoment, MINUTE } from "~/platform/time";
import { readCalendar } from "../planning/calendar.server";
import { brokenCap, type Capped } from "../planning/caps";
import type { ScheduledPost } from "../tables";
import { isWaiting } from "./conditions.server";

type ObstacleTo = (post: ScheduledPost, writer: Capped | null) => string | null;

/**
 * Says what keeps a written post from going out at its time. The caps are tested again here, against
 * what really went out, because a backlog lands on other days than it was planned for.
 */
export async function readObstacles(now: number): Promise<ObstacleTo> {
  const { paused, autopilot, postingFrequencyMinutes, timeZone } = await readSettings();
  const published = await readCalendar(now, not(isWaiting));
  const gapEnds = Math.max(0, ...published.bookings.map(({ at }) => at)) + postingFrequencyMinutes * MINUTE;

  return ({ scheduledFor, bypasses, byAutopilot }, writer) => {
    if (byAutopilot && autopilot !== "publish")
      return "Autopilot no longer publishes. Move it to keep it queued.";
    if (scheduledFor.getTime() > now) return null;
    if (paused) return "The paper is paused.";
    if (bypasses) return null;
    const cap = writer && brokenCap(writer, { at: now, byAutopilot }, published);
    if (cap) return `Waiting for room under ${cap}.`;
    return now < gapEnds ? `Keeping the gap between posts until ${formatMoment(gapEnds, timeZone)}.` : null;
  };
}
