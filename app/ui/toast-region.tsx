import * as Radix from "@radix-ui/react-toast";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import type { Toast } from "~/platform/web/form-result";
import { Button } from "./button";
import { Icon } from "./icon";

const DISPLAY_MS = 5000;
const SWIPE_PX = 50;
const REMOVE_DISMISSED_MS = 1_000_000;

type ToastRegionProps = { toast: Toast; onRemove: (none: null) => void; children: ReactNode };

export default function ToastRegion({ toast, onRemove, children }: ToastRegionProps): ReactElement {
  const [dismissedId, setDismissedId] = useState<string>();
  const isOpen = toast.id !== dismissedId;

  useEffect(() => {
    if (isOpen) return;
    const timer = setTimeout(() => onRemove(null), REMOVE_DISMISSED_MS);
    return () => clearTimeout(timer);
  }, [isOpen, onRemove]);

  return (
    <Radix.Provider duration={DISPLAY_MS} swipeDirection="right" swipeThreshold={SWIPE_PX}>
      <Radix.Root
        key={toast.id}
        className="toast"
        data-variant={toast.variant}
        open={isOpen}
        onOpenChange={() => setDismissedId(toast.id)}
      >
        {children}
        <Radix.Close asChild>
          <Button variant="ghost" size="icon" className="-m-3" aria-label="Dismiss">
            <Icon name="close" />
          </Button>
        </Radix.Close>
      </Radix.Root>
      <Radix.Viewport className="toasts" hotkey={["F8"]} />
    </Radix.Provider>
  );
}
