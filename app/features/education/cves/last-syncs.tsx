import type { ReactElement } from "react";
import { usePaper } from "~/features/settings/use-paper";
import { formatMoment } from "~/platform/time";
import type { CveAnalysis } from "./cve-analysis.server";

export function LastSyncs({ syncs }: Pick<CveAnalysis, "syncs">): ReactElement {
  const { timeZone } = usePaper();
  if (syncs.every(({ succeededAt }) => !succeededAt)) {
    return <p className="meta">Not synced yet. Check the linked record before you act on one of these.</p>;
  }
  const times = syncs.map(
    ({ name, succeededAt }) => `${name} ${succeededAt ? formatMoment(succeededAt, timeZone) : "never"}`,
  );
  return (
    <p className="meta">
      Last synced ({timeZone}): {times.join(" · ")}
    </p>
  );
}
