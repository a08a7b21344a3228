import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { usePaper } from "~/features/settings/use-paper";
import { Brand, SatireLabel } from "~/ui/brand";
import { Icon } from "~/ui/icon";
import { SECTION_LINKS } from "./section-links";

const PAGES = [
  { to: "/", label: "Home" },
  { to: "/archive", label: "Archive" },
  { to: "/security-education", label: "Learn Security" },
  { to: "/newsletter", label: "Newsletter" },
  { to: "/stickers", label: "Stickers" },
  { to: "/terms", label: "Terms" },
  { to: "/privacy", label: "Privacy" },
];

const NETWORKS = [
  ["twitter", "X (Twitter)"],
  ["linkedin", "LinkedIn"],
  ["facebook", "Facebook"],
  ["mastodon", "Mastodon"],
  ["bluesky", "Bluesky"],
] as const;

export function SiteFooter(): ReactElement {
  const paper = usePaper();
  return (
    <footer className="foot page w-full">
      <div className="stack gap-2">
        <div className="row between wrap">
          <div className="row min-w-0">
            <Brand name={paper.name} />
            <SatireLabel />
          </div>
          <nav className="tabs" aria-label="Categories">
            {SECTION_LINKS.map(({ to, label }) => (
              <Link key={to} to={to}>
                {label}
              </Link>
            ))}
          </nav>
        </div>
        <div className="row between wrap screen-only gap-y-0 border-rule border-y">
          <nav className="tabs font-normal" aria-label="Company">
            {PAGES.map(({ to, label }) => (
              <Link key={to} to={to}>
                {label}
              </Link>
            ))}
            {paper.links.about && <a href={paper.links.about}>About</a>}
            {paper.contactEmail && <a href={`mailto:${paper.contactEmail}`}>Contact</a>}
          </nav>
          <nav className="tabs" aria-label="Follow">
            {NETWORKS.filter(([network]) => paper.links[network]).map(([network, label]) => (
              <a key={network} href={paper.links[network]} rel="me" className="px-1" aria-label={label}>
                <Icon name={network} />
              </a>
            ))}
            <a href="/rss.xml">
              <Icon name="rss" size={16} /> RSS
            </a>
          </nav>
        </div>
        <p className="meta pt-2">
          Every story is fiction. Any resemblance to your employer should be reported to your employer.
        </p>
      </div>
    </footer>
  );
}
