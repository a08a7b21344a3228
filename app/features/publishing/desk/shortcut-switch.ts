import { useSyncExternalStore } from "react";
import { attempt } from "../browser-storage";

const STORAGE_KEY = "desk-shortcuts";

const listeners = new Set<() => void>();
/** Stands in where the browser has storage turned off. */
let chosen: boolean | undefined;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function areOn(): boolean {
  return chosen ?? attempt(() => localStorage.getItem(STORAGE_KEY)) !== "off";
}

/** Single keys misfire under speech input and a shaky hand, so each browser can switch them off. */
export function switchShortcuts(on: boolean): void {
  chosen = on;
  attempt(() => localStorage.setItem(STORAGE_KEY, on ? "on" : "off"));
  for (const listener of listeners) listener();
}

export function useShortcutsAreOn(): boolean {
  return useSyncExternalStore(subscribe, areOn, () => false);
}

/** Gives the props that make a key press a control. It gives none while shortcuts are off. */
export function useShortcut(): (key: string) => { "aria-keyshortcuts"?: string } {
  const on = useShortcutsAreOn();
  return (key) => (on ? { "aria-keyshortcuts": key } : {});
}
