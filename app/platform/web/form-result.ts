export type Toast = {
  id: string;
  title: string;
  description?: string;
  variant?: "default" | "destructive";
};

/** What a refused form gets back: why, and everything that was typed. */
export type FormRefusal = {
  id: string;
  intent: string;
  title: string;
  error: string;
  fields: Record<string, string>;
  values: Record<string, string[]>;
};

/** The status of a form that got no answer. Loading its page again would fail as well. */
export const UNANSWERED = 599;

/** The fields to hand back to a refused form: no file, password or key. */
export function keptText(fields: [name: string, values: unknown][]): FormRefusal["values"] {
  return Object.fromEntries(
    fields
      .filter(([name]) => !/password|secret/i.test(name))
      .map(([name, values]) => [name, [values].flat().filter((entry) => typeof entry === "string")]),
  );
}

export function refusalToast({ id, title, error }: FormRefusal): Toast {
  return { id, title, description: error, variant: "destructive" };
}
