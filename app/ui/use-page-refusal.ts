import { useContext } from "react";
import { UNSAFE_DataRouterStateContext as RouterState } from "react-router";
import { type FormRefusal, refusalToast, type Toast } from "~/platform/web/form-result";

type FormResult = { refusal?: FormRefusal; toast?: Toast };

/**
 * The result of any form on the page: `useActionData` shows a layout only its own route's. The context
 * must be the one that Remix uses, which is why package.json pins both to exact versions.
 */
function useFormResult(): FormResult | undefined {
  const results: Record<string, FormResult | undefined> = useContext(RouterState)?.actionData ?? {};
  return Object.values(results).find((result) => result?.refusal ?? result?.toast);
}

export function usePageRefusal(): FormRefusal | undefined {
  return useFormResult()?.refusal;
}

/** A reader has no cookie to carry a toast, so a reader's form returns its own as `toast`. */
export function usePageToast(): Toast | undefined {
  const result = useFormResult();
  return result?.refusal ? refusalToast(result.refusal) : result?.toast;
}
