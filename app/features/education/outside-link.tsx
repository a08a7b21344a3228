import type { ReactElement, ReactNode } from "react";
import { Icon } from "~/ui/icon";

type OutsideLinkProps = { href: string; className?: string; children: ReactNode };

export function OutsideLink({ href, className, children }: OutsideLinkProps): ReactElement {
  return (
    <a href={href} className={className} target="_blank" rel="noopener noreferrer nofollow">
      {children}
      <span className="whitespace-nowrap">
        &nbsp;
        <Icon name="external" size={13} />
      </span>
    </a>
  );
}
