import type { ReactElement, ReactNode } from "react";

type PageHeaderProps = { title: ReactNode; description?: ReactNode; children?: ReactNode };

/** A page's heading, with its actions as children. */
export function PageHeader({ title, description, children }: PageHeaderProps): ReactElement {
  return (
    <div className="row between wrap pt-7 pb-5">
      <div className="min-w-0">
        <h1 className="text-[2.5rem]">{title}</h1>
        {description && <p className="meta">{description}</p>}
      </div>
      {children && <div className="row wrap">{children}</div>}
    </div>
  );
}
