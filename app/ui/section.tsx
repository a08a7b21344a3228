import { type ReactElement, type ReactNode, useId } from "react";

type SectionProps = {
  title: ReactNode;
  note?: ReactNode;
  actions?: ReactNode;
  id?: string;
  className?: string;
  /** For a section that scrolls by itself, which a keyboard must be able to reach. */
  tabIndex?: 0;
  children?: ReactNode;
};

/** A named region under a heavy rule. */
export function Section({
  title,
  note,
  actions,
  id,
  className,
  tabIndex,
  children,
}: SectionProps): ReactElement {
  const headingId = useId();
  return (
    <section id={id} className={className} tabIndex={tabIndex} aria-labelledby={headingId}>
      <div className="head gap-y-2">
        <div className="flex min-w-0 flex-wrap items-baseline gap-x-3">
          <h2 id={headingId}>{title}</h2>
          {note && <span className="meta">{note}</span>}
        </div>
        {actions && <div className="row wrap max-w-full">{actions}</div>}
      </div>
      {children}
    </section>
  );
}
