import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { Badge } from "~/ui/badge";
import { GameTeaser } from "../game/game-teaser";

const RESOURCES = [
  {
    title: "CVE Analysis",
    badge: "Updated Daily",
    to: "/security-education/cves",
    text: "Search the vulnerability records behind our stories. The ones that attackers already use come first.",
    action: "Search the records",
  },
  {
    title: "Threat Intelligence",
    badge: "Premium Content",
    to: "/security-education/threats",
    text: "This week’s real headlines by topic, from the people who reported them. The premium is waived.",
    action: "Read this week’s news",
  },
  {
    title: "Security Playbooks",
    badge: "Interactive",
    to: "/security-education/playbooks",
    text: "What to do, in order, on the day it happens to you. Print them before the printer is encrypted.",
    action: "Open a checklist",
  },
];

export function ResourcesTab({ hasGame }: { hasGame: boolean }): ReactElement {
  return (
    <div className="grid grid-cols-1 gap-6 md:grid-cols-3">
      {RESOURCES.map(({ title, badge, to, text, action }) => (
        <article key={to} className="slip relative flex flex-col items-start gap-3">
          <Badge tone="ok">{badge}</Badge>
          <h2>
            <Link to={to} className="card-link">
              {title}
            </Link>
          </h2>
          <p className="excerpt flex-1">{text}</p>
          <p className="link" aria-hidden="true">
            {action}
          </p>
        </article>
      ))}
      {hasGame && (
        <div className="md:col-span-3">
          <GameTeaser />
        </div>
      )}
    </div>
  );
}
