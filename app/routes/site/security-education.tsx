import { type MetaFunction, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { CommunityTab } from "~/features/education/community/community-tab";
import { readCommunity } from "~/features/education/community/listings.server";
import { AdvertiseTab } from "~/features/education/hub/advertise-tab";
import { ResourcesTab } from "~/features/education/hub/resources-tab";
import { subscribeForm } from "~/features/newsletter/subscribe.server";
import { readSettings } from "~/features/settings/settings.server";
import { partnershipForm } from "~/features/sponsors/partnerships/request-partnership.server";
import { dayKey } from "~/platform/time";
import { readerAction, readerLoader } from "~/platform/web/page-handlers.server";
import { pageMeta } from "~/platform/web/page-meta";
import { Badge } from "~/ui/badge";
import { PageHeader } from "~/ui/page-header";
import { Tabs } from "~/ui/tabs";

const TITLE = "Security Education Hub";
const PITCH = "The part of the paper that is true: real records, real news and what to do about them.";

export const loader = readerLoader(async () => {
  const today = dayKey(new Date(), (await readSettings()).timeZone);
  return { today, community: await readCommunity(today) };
});

export const action = readerAction({ partnership: partnershipForm, subscribe: subscribeForm }, "signUp");

export const meta: MetaFunction = (context) =>
  pageMeta(context, { title: TITLE, description: PITCH, keywords: ["security education", "playbooks"] });

export default function SecurityEducation(): ReactElement {
  const { today, community } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title={TITLE} description={PITCH}>
        <Badge tone="ok">Certified Partner</Badge>
        <span className="meta">Certified by us.</span>
      </PageHeader>
      <Tabs
        label="Education hub"
        tabs={[
          { value: "resources", label: "Resources", content: <ResourcesTab /> },
          { value: "community", label: "Community", content: <CommunityTab {...community} today={today} /> },
          { value: "advertise", label: "Advertise", content: <AdvertiseTab /> },
        ]}
      />
    </>
  );
}
