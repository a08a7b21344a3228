import type { ReactElement } from "react";
import { Badge } from "~/ui/badge";
import { useFormState } from "~/ui/form-state";
import type { SourceChoice } from "../schedule-form.server";

type SourceChoicesProps = { legend: string; choices: SourceChoice[] };

export function SourceChoices({ legend, choices }: SourceChoicesProps): ReactElement {
  const { refusal } = useFormState();
  const sent = refusal && (refusal.values.story ?? []);
  return (
    <fieldset className="min-w-0">
      <legend className="label">{legend}</legend>
      {choices.length === 0 && <p className="meta">None unused. Fetch more on the Content tab.</p>}
      <div className="max-h-72 overflow-y-auto border-rule border-b empty:hidden wide:max-h-80">
        {choices.map(({ id, title, note, isChosen, bypasses }) => (
          <label key={id} className="choice">
            <input type="checkbox" name="story" value={id} defaultChecked={sent?.includes(id) ?? isChosen} />
            <span className="grow wrap-anywhere">
              <span className="serif">{title}</span>
              <span className="meta mt-1">
                {note}{" "}
                {bypasses && (
                  <Badge tone="bad" className="group-has-[[name=keepAsDraft]:checked]:hidden">
                    Goes out at once
                  </Badge>
                )}
              </span>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
