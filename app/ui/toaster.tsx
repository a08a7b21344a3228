import * as Radix from "@radix-ui/react-toast";
import { type ReactElement, useEffect, useState } from "react";
import type { Toast } from "~/platform/web/form-result";
import { Button } from "./button";
import { Icon } from "./icon";
import { useHydrated } from "./use-hydrated";

const DISPLAY_MS = 5000;
const SWIPE_PX = 50;
const REMOVE_DISMISSED_MS = 1_000_000;

let showToast: ((toast: Toast) => void) | undefined;
let raised = 0;

/** Shows a toast from client code, in place of the one on show. */
export function raiseToast(toast: Omit<Toast, "id">): void {
  raised += 1;
  showToast?.({ ...toast, id: `raised-${raised}` });
}

function Wording({ toast }: { toast: Toast }): ReactElement {
  return (
    <div className="grow">
      <p className="font-bold">{toast.title}</p>
      {toast.description && <p>{toast.description}</p>}
    </div>
  );
}

/** One toast at a time. The server's is in the HTML, so it shows without JavaScript too. */
export function Toaster({ toast }: { toast?: Toast | null }): ReactElement {
  const hydrated = useHydrated();
  const [shown, setShown] = useState(toast);
  const [receivedId, setReceivedId] = useState(toast?.id);
  const [dismissed, setDismissed] = useState<Toast>();

  if (toast?.id !== receivedId) {
    setReceivedId(toast?.id);
    if (toast) setShown(toast);
  }

  useEffect(() => {
    showToast = setShown;
    return () => {
      showToast = undefined;
    };
  }, []);

  useEffect(() => {
    if (!shown || shown !== dismissed) return;
    const timer = setTimeout(() => setShown(null), REMOVE_DISMISSED_MS);
    return () => clearTimeout(timer);
  }, [shown, dismissed]);

  if (!hydrated) {
    return (
      <div className="toasts" role="status">
        {shown && (
          <div className="toast unscripted" data-variant={shown.variant}>
            <Wording toast={shown} />
          </div>
        )}
      </div>
    );
  }

  return (
    <Radix.Provider duration={DISPLAY_MS} swipeDirection="right" swipeThreshold={SWIPE_PX}>
      {shown && (
        <Radix.Root
          key={shown.id}
          className="toast"
          data-variant={shown.variant}
          open={shown !== dismissed}
          onOpenChange={() => setDismissed(shown)}
        >
          <Wording toast={shown} />
          <Radix.Close asChild>
            <Button variant="ghost" size="icon" className="-m-3" aria-label="Dismiss">
              <Icon name="close" />
            </Button>
          </Radix.Close>
        </Radix.Root>
      )}
      <Radix.Viewport className="toasts" hotkey={["F8"]} />
    </Radix.Provider>
  );
}
