import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { usePaper } from "~/features/settings/use-paper";
import { formatMoment } from "~/platform/time";
import { Badge } from "~/ui/badge";
import { Pager } from "~/ui/pager";
import { Section } from "~/ui/section";
import type { RevisionRow } from "../revisions.server";

export function describeRevision({ kind, actor, createdAt }: RevisionRow, timeZone: string): string {
  const what = kind === "conflict" ? `Not saved, by ${actor}` : `Replaced by ${actor}`;
  return `${what} · ${formatMoment(createdAt, timeZone)}`;
}

type Props = { articleId: number; rows: RevisionRow[]; page: number; pageCount: number };

export function RevisionList({ articleId, rows, page, pageCount }: Props): ReactElement {
  const { timeZone } = usePaper();
  return (
    <Section title="Revisions" note={rows.length === 0 && "None yet. Each save keeps the text it replaces."}>
      <ul>
        {rows.map((revision) => (
          <li key={revision.id} className="wrap-anywhere border-rule border-t py-2.5">
            <Link to={`/admin/articles/${articleId}/revisions/${revision.id}`} className="link">
              {revision.title}
            </Link>
            <p className="meta">
              {revision.kind === "conflict" && <Badge tone="warn">Conflict</Badge>}{" "}
              {describeRevision(revision, timeZone)}
            </p>
          </li>
        ))}
      </ul>
      <Pager page={page} pageCount={pageCount} label="Pages of revisions" />
    </Section>
  );
}
