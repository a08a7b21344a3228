import type { ReactElement } from "react";
import { counted } from "~/platform/plain-text";
import { formatMoment } from "~/platform/time";
import type { Calendar, Capped } from "../planning/caps";
import { estimatePosts, planSchedule } from "../planning/plan-schedule";
import { type Pace, UNITS } from "../planning/units";
import type { PickedStory } from "../schedule-form.server";

type EstimateProps = {
  stories: PickedStory[];
  writers: Capped[];
  pace: Pace;
  calendar: Calendar;
  now: number;
};

/** Runs the server's own planner, so what it promises is what the form will do. */
export function Estimate({ stories, writers, pace, calendar, now }: EstimateProps): ReactElement {
  const window = { ...pace, start: now, durationMinutes: pace.duration * UNITS[pace.unit].minutes };
  const waiting = stories.filter(({ bypasses }) => !bypasses);
  const { placed, skipped } = planSchedule(waiting, writers, window, calendar);
  const last = placed.at(-1);
  return (
    <div aria-live="polite" className="stack border-rule border-t pt-3 [--gap:0.25rem]">
      <p className="font-semibold">Estimated total posts: {estimatePosts(window, writers.length)}</p>
      {stories.length === 0 && <p className="meta">Pick stories to see when they would run.</p>}
      {last && (
        <p className="meta">
          {counted(placed.length, "story fits", "stories fit")}, ending{" "}
          {formatMoment(last.at, calendar.timeZone)}.
        </p>
      )}
      {skipped[0] && (
        <p className="meta warn">
          {counted(skipped.length, "story", "stories")} would be left out. {skipped[0].reason}.
        </p>
      )}
    </div>
  );
}
