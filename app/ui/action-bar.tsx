import type { ReactElement, ReactNode } from "react";

/** A page's main actions, which stay at the bottom of the screen within a thumb's reach. */
export function ActionBar({ children }: { children: ReactNode }): ReactElement {
  return <div className="actions row wrap z-1 gap-2 px-gutter max-wide:-mx-gutter wide:px-4">{children}</div>;
}
