import type { ReactElement } from "react";
import { TabLinks } from "~/ui/tab-links";

const TABS = [
  { to: "/admin/analytics", label: "Dashboard" },
  { to: "/admin/sponsors", label: "Sponsors" },
  { to: "/admin/revenue", label: "Ledger" },
  { to: "/admin/partnerships", label: "Partnerships" },
  { to: "/admin/hub", label: "Education hub" },
];

export function AnalyticsTabs(): ReactElement {
  return <TabLinks label="Analytics pages" tabs={TABS} className="mb-4" />;
}
