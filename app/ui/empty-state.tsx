import type { ReactElement, ReactNode } from "react";

type EmptyStateProps = { title: string; aside?: ReactNode; children?: ReactNode };

/** The plain message, one dry aside, and one thing to do about it. */
export function EmptyState({ title, aside, children }: EmptyStateProps): ReactElement {
  return (
    <div className="empty">
      <p className="serif text-card">{title}</p>
      {aside && <p className="excerpt">{aside}</p>}
      {children}
    </div>
  );
}
