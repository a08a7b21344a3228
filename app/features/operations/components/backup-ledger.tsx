import type { ReactElement } from "react";
import { usePaper } from "~/features/settings/use-paper";
import { formatBytes } from "~/platform/limits";
import { formatMoment } from "~/platform/time";
import { EmptyState } from "~/ui/empty-state";
import { Cell, Ledger } from "~/ui/ledger";
import type { Backup } from "../backup/backups.server";

export function BackupLedger({ backups }: { backups: Backup[] }): ReactElement {
  const { timeZone } = usePaper();
  if (backups.length === 0)
    return <EmptyState title="No backups yet." aside="We have written about people like this." />;
  return (
    <Ledger label="Backups" columns={["Made", "Why", "Size", { label: "Download", hidden: true }]}>
      {backups.map(({ name, reason, madeAt, bytes }) => (
        <tr key={name}>
          <Cell main>{formatMoment(madeAt, timeZone)}</Cell>
          <Cell>{reason}</Cell>
          <Cell className="meta">{formatBytes(bytes)}</Cell>
          <Cell className="text-right">
            <a className="link" href={`/admin/settings/backups/${name}`} download>
              Download
            </a>
          </Cell>
        </tr>
      ))}
    </Ledger>
  );
}
