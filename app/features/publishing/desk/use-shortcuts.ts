import { useNavigation } from "@remix-run/react";
import { useEffect, useRef } from "react";

function pressControl(event: KeyboardEvent): void {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target instanceof Element && event.target.closest("input, textarea, select, [role=dialog]"))
    return;
  const control = document.querySelector<HTMLElement>(
    `[aria-keyshortcuts="${CSS.escape(event.key.toLowerCase())}"]`,
  );
  if (!control) return;
  event.preventDefault();
  if (control.matches("input, textarea")) control.focus();
  else control.click();
}

/** Makes each `aria-keyshortcuts` on the page real. Keys rest while one draft gives way to the next. */
export function useShortcuts(): void {
  const isIdle = useRef(true);
  isIdle.current = useNavigation().state === "idle";
  useEffect(() => {
    const handleKey = (event: KeyboardEvent): void => {
      if (isIdle.current) pressControl(event);
    };
    document.addEventListener("keydown", handleKey);
    return () => document.removeEventListener("keydown", handleKey);
  }, []);
}
