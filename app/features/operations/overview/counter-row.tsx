import type { ReactElement } from "react";
import type { Counter } from "./counters.server";

export function CounterRow({ counters }: { counters: Counter[] }): ReactElement {
  return (
    <dl className="mb-8 grid grid-cols-2 gap-x-column gap-y-4 sm:grid-cols-4">
      {counters.map(({ label, count }) => (
        <div key={label} className="border-ink border-t pt-2.5">
          <dt className="label text-muted">{label}</dt>
          <dd className="serif mt-2 text-[2.5rem] leading-none">{count.toLocaleString("en-US")}</dd>
        </div>
      ))}
    </dl>
  );
}
