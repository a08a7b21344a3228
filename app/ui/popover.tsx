import type { ReactElement, ReactNode, SyntheticEvent } from "react";
import { Button } from "./button";
import { Icon } from "./icon";

// React 18 passes these attributes through, but has no types for them.
const POPOVER: Record<string, string> = { popover: "auto" };

/** Spread on a button, makes it open and close the popover with this id. */
export function toggles(id: string): Record<string, string> {
  return { popovertarget: id };
}

type PopoverProps = { id: string; label: string; className: string; children: ReactNode };

/** Remix follows links and forms without a page load, which would have closed the popover. */
function closeOnLeaving({ type, target, currentTarget }: SyntheticEvent<HTMLElement>): void {
  if (type === "submit" || (target instanceof Element && target.closest("a"))) currentTarget.hidePopover();
}

/** The browser's own popover: it opens, and closes on Escape, without JavaScript. */
export function Popover({ id, label, className, children }: PopoverProps): ReactElement {
  return (
    <section
      id={id}
      aria-label={label}
      className={className}
      onClickCapture={closeOnLeaving}
      onSubmit={closeOnLeaving}
      {...POPOVER}
    >
      {children}
    </section>
  );
}

export function ClosePopover({ id }: { id: string }): ReactElement {
  return (
    <Button variant="ghost" size="icon" className="-mr-2.5" aria-label="Close" {...toggles(id)}>
      <Icon name="close" />
    </Button>
  );
}
