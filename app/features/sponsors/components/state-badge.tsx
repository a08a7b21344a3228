import type { ReactElement } from "react";
import { Badge, type BadgeProps } from "~/ui/badge";
import type { CampaignState } from "../slot/rotation";

const BADGES: Record<CampaignState, BadgeProps> = {
  showing: { tone: "ok", children: "In the slot" },
  waiting: { variant: "outline", children: "Awaits its turn" },
  upcoming: { variant: "outline", children: "Upcoming" },
  paused: { tone: "warn", children: "Paused" },
  ended: { variant: "secondary", children: "Ended" },
};

export function StateBadge({ state }: { state: CampaignState }): ReactElement {
  return <Badge {...BADGES[state]} />;
}
