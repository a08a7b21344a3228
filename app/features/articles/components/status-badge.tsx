import type { ReactElement } from "react";
import { Badge } from "~/ui/badge";
import type { Article } from "../tables";

const TONES = { published: "ok", draft: "warn", disabled: "bad" } as const;

export function StatusBadge({ status }: Pick<Article, "status">): ReactElement {
  return <Badge tone={TONES[status]}>{status}</Badge>;
}
