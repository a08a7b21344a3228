import type { ReactElement } from "react";
import { formatDate } from "~/platform/time";
import { Badge } from "~/ui/badge";
import { EmptyState } from "~/ui/empty-state";
import { Section } from "~/ui/section";
import { OutsideLink } from "../outside-link";
import type { Listing } from "../tables";
import type { Community } from "./listings.server";

function Entry({ listing, today }: { listing: Listing; today: string }): ReactElement {
  const { title, description, url, activeCount, day, isSample } = listing;
  return (
    <li className="stack wrap-anywhere gap-2 border-rule border-t py-4">
      <h3>{url ? <OutsideLink href={url}>{title}</OutsideLink> : title}</h3>
      {description && <p className="excerpt">{description}</p>}
      <p className="row wrap">
        {activeCount !== null && <Badge tone="ok">{activeCount.toLocaleString("en-US")} Active</Badge>}
        {day && (
          <time dateTime={day} className="font-semibold">
            {day < today && "Held on "}
            {formatDate(day, "UTC", "weekdayDate")}
          </time>
        )}
        {isSample && <Badge variant="secondary">Sample</Badge>}
      </p>
    </li>
  );
}

export function CommunityTab({ forums, amas, today }: Community & { today: string }): ReactElement {
  const lists = [
    { title: "Discussion Forums", rows: forums, none: "No forums yet", aside: "Everyone is under an NDA." },
    { title: "Expert AMAs", rows: amas, none: "No AMAs planned", aside: "The experts are on call." },
  ];
  return (
    <div className="grid grid-cols-1 gap-x-10 gap-y-8 md:grid-cols-2">
      {lists.map(({ title, rows, none, aside }) => (
        <Section key={title} title={title}>
          {rows.length === 0 && <EmptyState title={none} aside={aside} />}
          <ul>
            {rows.map((listing) => (
              <Entry key={listing.id} listing={listing} today={today} />
            ))}
          </ul>
        </Section>
      ))}
      {[...forums, ...amas].some(({ isSample }) => isSample) && (
        <p className="meta md:col-span-2">
          A sample shows what will be listed here. It is not a real forum or event.
        </p>
      )}
    </div>
  );
}
