import type { ReactElement } from "react";
import { usePaper } from "~/features/settings/use-paper";
import { formatAge, formatMoment, MINUTE } from "~/platform/time";
import { Badge } from "~/ui/badge";
import type { Health } from "../health.server";

type SourceHealthProps = { health: Health; isPaused?: boolean; now: Date };

function ago(instant: Date, now: Date): string {
  return now.getTime() - instant.getTime() < MINUTE ? "just now" : `${formatAge(instant, now)} ago`;
}

export function SourceHealth({ health, isPaused, now }: SourceHealthProps): ReactElement {
  const { timeZone } = usePaper();
  const { succeededAt, failingSince, lastError, retryAt } = health;
  const lastRead = succeededAt ? `Read ${ago(succeededAt, now)}` : "Not read yet";

  if (failingSince && !isPaused) {
    return (
      <>
        <p className="meta">
          <Badge className="mr-1" tone="bad">
            Failing
          </Badge>{" "}
          since {formatMoment(failingSince, timeZone)} ({ago(failingSince, now)})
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
      {isPaused && (
        <Badge className="mr-1" tone="warn">
          Paused
        </Badge>
      )}
      {!isPaused && succeededAt && (
        <Badge className="mr-1" tone="ok">
          Healthy
        </Badge>
      )}{" "}
      {lastRead}
    </p>
  );
}
