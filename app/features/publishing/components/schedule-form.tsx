import { type ReactElement, useEffect, useRef, useState } from "react";
import { ActionForm, SubmitButton } from "~/ui/action-form";
import { Checkbox } from "~/ui/fields";
import { capUse } from "../planning/caps";
import { DEFAULT_PACE } from "../planning/units";
import type { ScheduleChoices } from "../schedule-form.server";
import { Estimate } from "./estimate";
import { PaceFields } from "./pace-fields";
import { SourceChoices } from "./source-choices";

type Ticked = { stories: FormDataEntryValue[]; writers: number[] };

type ScheduleFormProps = {
  choices: ScheduleChoices;
  now: number;
  /** Some stories were left out, and the editor may try them again. */
  keepsTicks: boolean;
};

export function ScheduleForm({ choices, now, keepsTicks }: ScheduleFormProps): ReactElement {
  const { headlines, cves, writers, calendar } = choices;
  const [pace, setPace] = useState(DEFAULT_PACE);
  const [ticked, setTicked] = useState<Ticked | null>(null);
  const slip = useRef<HTMLFieldSetElement>(null);

  function readTicks(): void {
    const values = new FormData(slip.current?.form ?? undefined);
    setTicked({ stories: values.getAll("story"), writers: values.getAll("writerPreferences").map(Number) });
  }
  // Boxes may have been ticked before the page came alive.
  useEffect(readTicks, []);

  const chosenWriters = writers.filter(({ id }) => !ticked?.writers.length || ticked.writers.includes(id));
  const stories = [...headlines, ...cves].filter(({ id }) => ticked?.stories.includes(id));

  return (
    <ActionForm
      intent="schedule"
      className="desk group"
      onChange={readTicks}
      onReset={() => queueMicrotask(readTicks)}
      resetOnSuccess={!keepsTicks}
      preventScrollReset={false}
    >
      <div className="stack [--gap:1.5rem]">
        <SourceChoices legend="Headlines" choices={headlines} />
        <SourceChoices legend="CVEs" choices={cves} />
      </div>
      <fieldset ref={slip} className="slip stack min-w-0" aria-label="Timing and writers">
        <PaceFields pace={pace} onChange={setPace} />
        <fieldset>
          <legend className="label">Writers</legend>
          {writers.map(({ id, name, postsPerWeek }) => (
            <Checkbox
              key={id}
              name="writerPreferences"
              value={id}
              label={
                <span className="row between">
                  {name}
                  <span className="meta shrink-0">
                    {capUse(id, now, calendar).thisWeek} of {postsPerWeek} this week
                  </span>
                </span>
              }
            />
          ))}
          <p className="meta">With none ticked, all active writers take turns.</p>
        </fieldset>
        <Checkbox
          name="keepAsDraft"
          label="Keep severe CVEs as drafts"
          hint="Otherwise a CVE of 7.0 or more skips the queue, and is published as soon as it is written and passes the checks."
        />
        {ticked && (
          <Estimate stories={stories} writers={chosenWriters} pace={pace} calendar={calendar} now={now} />
        )}
        <SubmitButton pending="Scheduling...">Schedule stories</SubmitButton>
      </fieldset>
    </ActionForm>
  );
}
