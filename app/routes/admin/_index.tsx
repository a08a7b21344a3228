import type { ReactElement } from "react";
import { adminLoader } from "~/features/auth/guards.server";
import { adminMeta } from "~/platform/web/admin-meta";
import { PageHeader } from "~/ui/page-header";

export const meta = adminMeta("Overview");

export const loader = adminLoader(async () => null);

export default function Overview(): ReactElement {
  return <PageHeader title="Overview" />;
}
