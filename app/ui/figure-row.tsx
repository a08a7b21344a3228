import type { ReactElement } from "react";

type Figure = { label: string; value: string; note?: string };

/** A page's headline numbers, four to a row, or two on a phone. */
export function FigureRow({ figures }: { figures: Figure[] }): ReactElement {
  return (
    <dl className="mb-8 grid grid-cols-2 gap-x-column gap-y-5 md:grid-cols-4">
      {figures.map(({ label, value, note }) => (
        <div key={label} className="border-ink border-t pt-2.5">
          <dt className="label text-muted">{label}</dt>
          <dd className="serif wrap-anywhere mt-2 text-[clamp(1.75rem,3.4vw,2.5rem)] leading-none">
            {value}
          </dd>
          {note && <dd className="meta mt-1">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}
