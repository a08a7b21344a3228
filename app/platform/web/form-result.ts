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

export function refusalToast({ id, title, error }: FormRefusal): Toast {
  return { id, title, description: error, variant: "destructive" };
}
