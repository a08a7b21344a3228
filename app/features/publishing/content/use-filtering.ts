import { useNavigate } from "@remix-run/react";
import { type ChangeEvent, useEffect, useRef } from "react";
import { contentLink } from "./content-link";

type FilterChange = ChangeEvent<HTMLInputElement | HTMLSelectElement>;

/** A change handler that reloads the lists once the control has rested for `delayMs`. */
export function useFiltering(delayMs = 0): (event: FilterChange) => void {
  const navigate = useNavigate();
  const timer = useRef<number>();
  useEffect(() => () => clearTimeout(timer.current), []);

  return ({ currentTarget: { form } }) => {
    if (!form) return;
    const cancel = (): void => clearTimeout(timer.current);
    cancel();
    // A late reload would interrupt whatever the form was sent to do.
    form.addEventListener("submit", cancel, { once: true });
    timer.current = window.setTimeout(
      () => navigate(contentLink(new FormData(form)), { replace: true, preventScrollReset: true }),
      delayMs,
    );
  };
}
