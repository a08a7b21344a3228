import type { ReactElement, ReactNode } from "react";
import type { SourceLink } from "./reality-check";

export function Fact({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <div className="grid grid-cols-[6.5rem_minmax(0,1fr)] items-baseline gap-2 border-edge border-t py-2.5 sm:grid-cols-[8rem_minmax(0,1fr)]">
      <dt className="text-meta text-muted">{name}</dt>
      <dd>{children ?? <span className="text-muted">Not available</span>}</dd>
    </div>
  );
}

export function LinksFact({ name, links }: { name: string; links: SourceLink[] }): ReactElement {
  const items = links.map(({ label, url }) => (
    <li key={url} className="py-0.5">
      <a className="link" href={url} target="_blank" rel="noopener noreferrer nofollow">
        {label}
      </a>
    </li>
  ));
  return <Fact name={name}>{items.length > 0 ? <ul>{items}</ul> : null}</Fact>;
}
