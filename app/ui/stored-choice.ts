import { useSyncExternalStore } from "react";
import { attempt } from "./browser-storage";

type StoredChoice<Value> = {
  choose(value: Value): void;
  /** Null on the server, whose pages are the same for every browser. */
  useChoice(): Value | null;
};

/** A choice that this browser remembers, in all its tabs. It is the first of `values` until one is chosen. */
export function storedChoice<const Value extends string>(
  key: string,
  values: readonly [Value, ...Value[]],
): StoredChoice<Value> {
  const listeners = new Set<() => void>();
  // Where the browser refuses storage, the choice lasts until the page is closed.
  let unsaved: Value | undefined;

  function read(): Value {
    const saved = unsaved ?? attempt(() => localStorage.getItem(key));
    return values.find((value) => value === saved) ?? values[0];
  }

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    addEventListener("storage", listener);
    return () => {
      listeners.delete(listener);
      removeEventListener("storage", listener);
    };
  }

  return {
    choose(value) {
      unsaved = attempt(() => localStorage.setItem(key, value)) === null ? value : undefined;
      for (const listener of listeners) listener();
    },
    useChoice: () => useSyncExternalStore(subscribe, read, () => null),
  };
}
