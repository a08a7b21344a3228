import { lazy, type ReactElement, Suspense, useEffect, useState } from "react";
import type { Toast } from "~/platform/web/form-result";
import { useHydrated } from "./use-hydrated";

// Most readers never see a toast, so its code waits for the first.
const ToastRegion = lazy(() => import("./toast-region"));

let showToast: ((toast: Toast) => void) | undefined;
let raised = 0;

/** Shows a toast from client code, in place of the one on show. */
export function raiseToast(toast: Omit<Toast, "id">): void {
  raised += 1;
  showToast?.({ ...toast, id: `raised-${raised}` });
}

/** One toast at a time. The server's is in the HTML, so it shows without JavaScript too. */
export function Toaster({ toast }: { toast?: Toast | null }): ReactElement | null {
  const hydrated = useHydrated();
  const [shown, setShown] = useState(toast);
  const [receivedId, setReceivedId] = useState(toast?.id);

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

  if (!shown) return null;
  const wording = (
    <div className="grow">
      <p className="font-bold">{shown.title}</p>
      {shown.description && <p>{shown.description}</p>}
    </div>
  );
  const unscripted = (
    <div className="toasts" role="status">
      <div className="toast unscripted" data-variant={shown.variant}>
        {wording}
      </div>
    </div>
  );
  if (!hydrated) return unscripted;
  return (
    <Suspense fallback={unscripted}>
      <ToastRegion toast={shown} onRemove={setShown}>
        {wording}
      </ToastRegion>
    </Suspense>
  );
}
