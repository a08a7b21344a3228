import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { usePaper } from "~/features/settings/use-paper";
import { counted } from "~/platform/plain-text";
import { formatDate } from "~/platform/time";
import { Section } from "~/ui/section";
import { OutsideLink } from "../outside-link";
import type { Topic } from "./this-week.server";

const CVES_SHOWN = 2;

export function TopicSection({ topic, isPreview }: { topic: Topic; isPreview: boolean }): ReactElement {
  const { key, name, total, reports } = topic;
  const { timeZone } = usePaper();
  return (
    <Section title={name} note={counted(total, "report")}>
      <ul>
        {reports.map(({ id, title, url, source, publishedAt, cveIds }) => (
          <li key={id} className="stack wrap-anywhere gap-1 border-rule border-t py-3">
            <OutsideLink href={url} className="font-semibold text-excerpt leading-snug">
              {title}
            </OutsideLink>
            <p className="meta">
              <b>{source}</b> · {formatDate(publishedAt, timeZone, "day")}
              {cveIds.slice(0, CVES_SHOWN).map((cve) => (
                <Link
                  key={cve}
                  to={`/security-education/cves?search=${cve}`}
                  className="link ml-3 inline-block"
                >
                  {cve}
                </Link>
              ))}
            </p>
          </li>
        ))}
      </ul>
      {isPreview && total > reports.length && (
        <Link to={`?topic=${key}`} className="link inline-block py-2">
          All {total} in {name}
        </Link>
      )}
    </Section>
  );
}
