import type { ReactElement, ReactNode } from "react";
import type { SourceLink } from "./reality-check";

export function Fact({ name, children }: { name: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div>
      <dt>{name}</dt>
      <dd className="min-w-0">{children ?? <span className="text-muted">Not available</span>}</dd>
    </div>
  );
}

export function LinksFact({ name, links }: { name: string; links: SourceLink[] }): ReactElement {
  const items = links.map(({ label, url }) => (
    <li key={url}>
      <a className="link" href={url} target="_blank" rel="noopener noreferrer nofollow">
        {label}
      </a>
    </li>
  ));
  return <Fact name={name}>{items.length > 0 ? <ul>{items}</ul> : null}</Fact>;
}
