import * as Radix from "@radix-ui/react-dialog";
import { clsx } from "clsx";
import type { ReactElement, ReactNode } from "react";
import { SatireLabel } from "./brand";
import { Button } from "./button";
import { Icon } from "./icon";
import { useReturnFocus } from "./use-return-focus";

type DialogProps = {
  title: string;
  onClose: () => void;
  /** Readers' dialogs cover the page's own label, so they carry one. */
  satire?: boolean;
  actions?: ReactNode;
  className?: string;
  children?: ReactNode;
};

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, satire, actions, className, children }: DialogProps): ReactElement {
  const returnFocus = useReturnFocus();
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="backdrop">
          <Radix.Content
            className={clsx("dialog", className)}
            aria-describedby={undefined}
            onCloseAutoFocus={returnFocus}
          >
            <div className="row">
              <Radix.Title className="grow pt-1 text-card">{title}</Radix.Title>
              {satire && <SatireLabel />}
              <Radix.Close asChild>
                <Button variant="ghost" size="icon" className="-mr-3" aria-label="Close">
                  <Icon name="close" />
                </Button>
              </Radix.Close>
            </div>
            {children && (
              // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
              <div className="dialog-body stack" tabIndex={0}>
                {children}
              </div>
            )}
            {actions && <div className="dialog-actions">{actions}</div>}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
