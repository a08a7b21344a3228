import { useContext } from "react";
import { UNSAFE_DataRouterStateContext as RouterState } from "react-router";
import type { FormRefusal } from "~/platform/web/form-result";

/**
 * The refusal of any form on the page: `useActionData` shows a layout only its own route's. The context
 * must be the one that Remix uses, which is why package.json pins both to exact versions.
 */
export function usePageRefusal(): FormRefusal | undefined {
  const results: Record<string, { refusal?: FormRefusal } | undefined> =
    useContext(RouterState)?.actionData ?? {};
  return Object.values(results).find((result) => result?.refusal)?.refusal;
}
