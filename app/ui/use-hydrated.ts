import { useSyncExternalStore } from "react";

const neverChanges = (): (() => void) => () => undefined;

/** False on the server and while hydrating, and so for good when JavaScript is off. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
