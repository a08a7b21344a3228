import type { ReactElement } from "react";
import { usePaper } from "~/features/settings/use-paper";
import { formatAge, formatMoment } from "~/platform/time";
import { Badge } from "~/ui/badge";
import type { Health } from "../health.server";

type SourceHealthProps = { health: Health; isPaused?: boolean; now: Date };

export function SourceHealth({ health, isPaused, now }: SourceHealthProps): ReactElement {
  const { timeZone } = usePaper();
  const { succeededAt, failingSince, lastError, retryAt } = health;
  const lastRead = succeededAt ? `Read ${formatAge(succeededAt, now)} ago` : "Not read yet";

  if (failingSince && !isPaused) {
    return (
      <>
        <p className="meta">
          <Badge tone="bad">Failing</Badge> since {formatMoment(failingSince, timeZone)} (
          {formatAge(failingSince, now)})
        </p>
        <p className="mt-1 text-sm">
          {lastError}
          {retryAt && retryAt > now && `. It asked us to wait until ${formatMoment(retryAt, timeZone)}`}
        </p>
      </>
    );
  }
  return (
    <p className="meta">
      {isPaused && <Badge tone="warn">Paused</Badge>}
      {!isPaused && succeededAt && <Badge tone="ok">Healthy</Badge>} {lastRead}
    </p>
  );
}
