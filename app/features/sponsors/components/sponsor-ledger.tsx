import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { ButtonLink } from "~/ui/button";
import { Cell, Ledger } from "~/ui/ledger";
import type { SponsorRow } from "../sponsors.server";

export function SponsorLedger({ sponsors }: { sponsors: SponsorRow[] }): ReactElement {
  return (
    <Ledger label="Sponsors" columns={["Sponsor", "Campaigns", { label: "Actions", hidden: true }]}>
      {sponsors.map(({ id, name, email, campaigns }) => (
        <tr key={id}>
          <Cell main>
            <Link className="link" to={`/admin/sponsors/${id}`}>
              {name}
            </Link>
            <p className="meta">{email}</p>
          </Cell>
          <Cell label="Campaigns">{campaigns}</Cell>
          <Cell className="ml-auto text-right">
            <ButtonLink to={`/admin/sponsors/${id}#book`} variant="outline" size="sm">
              New campaign<span className="sr-only"> for {name}</span>
            </ButtonLink>
          </Cell>
        </tr>
      ))}
    </Ledger>
  );
}
