import { useSyncExternalStore } from "react";

type Consent = "granted" | "denied" | "undecided";

const KEY = "analytics-consent";
const listeners = new Set<() => void>();

// Where the browser refuses storage, the answer lasts until the page is closed.
let unsaved: Consent = "undecided";

function readConsent(): Consent {
  try {
    const saved = localStorage.getItem(KEY);
    return saved === "granted" || saved === "denied" ? saved : unsaved;
  } catch {
    return unsaved;
  }
}

export function setConsent(consent: Consent): void {
  try {
    localStorage.setItem(KEY, consent);
  } catch {
    unsaved = consent;
  }
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener("storage", listener);
  return () => {
    listeners.delete(listener);
    removeEventListener("storage", listener);
  };
}

/** Null on the server, whose pages are the same for every reader. */
export function useConsent(): Consent | null {
  return useSyncExternalStore(subscribe, readConsent, () => null);
}
