import type { ReactElement } from "react";
import { CHECK_LABELS, type CheckName, type Finding } from "~/features/newsroom/finding";
import { DeskPart } from "./desk-part";

/** The checks that every generated draft goes through. A provider's own show only when they object. */
const PASSES: Partial<Record<CheckName, string>> = {
  "real-name": "Nothing invented is pinned on a real name",
  unsourced: "Ids, scores and links are in the sources",
  sensitive: "Not a sensitive story",
  "not-an-article": "Reads as an article",
  copied: "Not copied",
  planted: "No instructions in the source",
};

export function CheckList({ findings }: { findings: Finding[] }): ReactElement {
  const passed = Object.entries(PASSES).filter(([name]) => findings.every(({ check }) => check !== name));
  const toLookAt = findings.length > 0 ? `, ${findings.length} to look at` : "";
  return (
    <DeskPart id="checks" title="Checks" note={`${passed.length} passed${toLookAt}`}>
      <ul className="checks">
        {findings.map(({ check, passage, reason }) => (
          <li key={check + passage + reason}>
            <span className="label warn">Look</span>
            <p className="min-w-0">
              <b>{CHECK_LABELS[check]}.</b> {reason}
              {passage && <q className="meta line-clamp-4">{passage}</q>}
            </p>
          </li>
        ))}
        {passed.map(([name, wording]) => (
          <li key={name} className="py-1.5">
            <span className="label ok">Pass</span>
            <p>{wording}</p>
          </li>
        ))}
      </ul>
    </DeskPart>
  );
}
