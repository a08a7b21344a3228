import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { AnalyticsTabs } from "~/features/analytics/components/analytics-tabs";
import { Audience } from "~/features/analytics/components/audience";
import { Business } from "~/features/analytics/components/business";
import { DemoButton, DemoNotice } from "~/features/analytics/components/demo";
import { DashboardQuery, readDashboard } from "~/features/analytics/dashboard.server";
import { removeDemo, showDemo } from "~/features/analytics/demo/demo.server";
import { adminAction, adminLoader, failingAs } from "~/features/auth/guards.server";
import { adminMeta } from "~/platform/web/admin-meta";
import { readQuery } from "~/platform/web/body.server";
import { done } from "~/platform/web/flash.server";
import { PageHeader } from "~/ui/page-header";
import { whenUnanswered } from "~/ui/unanswered-form";

export const meta = adminMeta("Analytics");

export const loader = adminLoader(async ({ request }) => {
  const { days } = readQuery(request, DashboardQuery);
  return { dashboard: await readDashboard({ days, demo: true }) };
});

const FAILURES = {
  "show-demo": "Error - Failed to create demo data",
};

export const action = adminAction({
  "show-demo": failingAs(FAILURES["show-demo"], async ({ admin }) => {
    await showDemo(admin);
    return done("Demo data created", {
      description: "Your real figures are untouched, and still being counted.",
    });
  }),
  "remove-demo": failingAs("Error - Failed to remove demo data", async ({ admin }) => {
    await removeDemo(admin);
    return done("Demo data removed");
  }),
});

export const clientAction = whenUnanswered(FAILURES);

export default function Analytics(): ReactElement {
  const { dashboard } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title="Analytics"
        description="Counted without cookies, and without keeping anyone's address."
      >
        {!dashboard.demo && <DemoButton />}
      </PageHeader>
      <AnalyticsTabs />
      {dashboard.demo && <DemoNotice />}
      <Business dashboard={dashboard} />
      <Audience dashboard={dashboard} />
    </>
  );
}
