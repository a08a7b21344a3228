import { type ReactElement, type ReactNode, Suspense, useEffect, useState } from "react";
import type { Toast } from "~/platform/web/form-result";
import { lazyOr } from "./lazy-or";
import { useHydrated } from "./use-hydrated";

function PlainToast({ toast, children }: { toast: Toast; children: ReactNode }): ReactElement {
  return (
    <div className="toasts" role="status">
      <div key={toast.id} className="toast unscripted" data-variant={toast.variant}>
        {children}
      </div>
    </div>
  );
}

// Most readers never see a toast, so its code waits for the first.
const ToastRegion = lazyOr(() => import("./toast-region"), PlainToast);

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
  const unscripted = <PlainToast toast={shown}>{wording}</PlainToast>;
  if (!hydrated) return unscripted;
  return (
    <Suspense fallback={unscripted}>
      <ToastRegion toast={shown} onRemove={setShown}>
        {wording}
      </ToastRegion>
    </Suspense>
  );
}
