import type { ReactElement } from "react";
import { Badge } from "~/ui/badge";
import { SatireLabel } from "~/ui/brand";
import { OutsideLink } from "../outside-link";
import type { Source } from "./round.server";

/** Both links open a new tab, so that the game is still there afterwards. */
export function SourceLine({ source }: { source: Source }): ReactElement {
  return (
    <p className="row wrap gap-y-1">
      {source.isReal ? <Badge>Real</Badge> : <SatireLabel />}
      {source.isReal ? (
        <OutsideLink href={source.url} className="link">
          Reported by {source.outlet}
        </OutsideLink>
      ) : (
        <a href={`/article/${source.slug}`} target="_blank" rel="noopener" className="link">
          Made up by our {source.author}
        </a>
      )}
    </p>
  );
}
