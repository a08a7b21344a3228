import { attempt } from "~/ui/browser-storage";
import { type EditorValues, editorValues, textIn } from "./editor-values";

/** The tab's own copy comes first, so two tabs keep their own texts. The other outlives the tab. */
const STORES = ["sessionStorage", "localStorage"] as const;

function keyOf(articleId: number): string {
  return `unsaved-article-${articleId}`;
}

function readFrom(store: (typeof STORES)[number], articleId: number): EditorValues | null {
  const kept: unknown = attempt(() => JSON.parse(window[store].getItem(keyOf(articleId)) ?? ""));
  const values = editorValues((name) => textIn(kept, name));
  return values.ticket ? values : null;
}

export function readUnsaved(articleId: number): EditorValues | null {
  return STORES.map((store) => readFrom(store, articleId)).find(Boolean) ?? null;
}

/** False if the browser would not keep it. */
export function keepUnsaved(articleId: number, values: EditorValues): boolean {
  const results = STORES.map((store) =>
    attempt(() => window[store].setItem(keyOf(articleId), JSON.stringify(values))),
  );
  return results.some((result) => result !== null);
}

/** Drops only that sitting's text: another tab may have stored its own since. */
export function forgetUnsaved(articleId: number, ticket: string): void {
  for (const store of STORES) {
    if (readFrom(store, articleId)?.ticket === ticket) window[store].removeItem(keyOf(articleId));
  }
}
