import { useSearchParams } from "@remix-run/react";
import { useEffect, useState } from "react";
import { type EditorValues, editorValues } from "./editor-values";
import { forgetUnsaved, keepUnsaved, readUnsaved } from "./unsaved-text";

/** The id under which a new article's text is kept. */
const NEW_ARTICLE = 0;

type EditorText = {
  /** What the fields start from. It changes once, if the browser holds unsaved text. */
  initial: EditorValues;
  values: EditorValues;
  isRecovered: boolean;
  state: "saved" | "kept" | "unkept";
  readForm(form: HTMLFormElement): void;
  discard(): void;
};

/** Follows the form, and keeps a copy in the browser until the server has said that it is saved. */
export function useEditorText(articleId: number, fromServer: EditorValues): EditorText {
  const savedTicket = useSearchParams()[0].get("saved") ?? "";
  const [first] = useState(fromServer);
  const [recovered, setRecovered] = useState<EditorValues | null>(null);
  const [values, setValues] = useState(first);
  const [state, setState] = useState<EditorText["state"]>("saved");

  useEffect(() => {
    for (const id of [articleId, NEW_ARTICLE]) forgetUnsaved(id, savedTicket);
    const unsaved = readUnsaved(articleId);
    if (!unsaved) return;
    setRecovered(unsaved);
    setValues(unsaved);
    setState("kept");
  }, [articleId, savedTicket]);

  function readForm(form: HTMLFormElement): void {
    const fields = new FormData(form);
    const typed = editorValues((name) => fields.get(name));
    setValues(typed);
    setState(keepUnsaved(articleId, typed) ? "kept" : "unkept");
  }

  function discard(): void {
    forgetUnsaved(articleId, values.ticket);
    location.assign(location.pathname);
  }

  return { initial: recovered ?? first, values, isRecovered: recovered !== null, state, readForm, discard };
}
