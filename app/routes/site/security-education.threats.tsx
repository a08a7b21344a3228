import { type MetaFunction, useLoaderData } from "@remix-run/react";
import { clsx } from "clsx";
import type { ReactElement } from "react";
import { ResourceHeader } from "~/features/education/resource-header";
import { readWeek, WeekQuery } from "~/features/education/threats/this-week.server";
import { TopicSection } from "~/features/education/threats/topic-section";
import { readQuery } from "~/platform/web/body.server";
import { readerLoader } from "~/platform/web/page-handlers.server";
import { pageMeta } from "~/platform/web/page-meta";
import { ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { Pager } from "~/ui/pager";
import { TabLinks } from "~/ui/tab-links";

const PAGE = {
  title: "Threat Intelligence",
  description: "Real headlines from the past seven days. Each links to the outlet that reported it.",
};

export const loader = readerLoader(({ request }) => readWeek(readQuery(request, WeekQuery), new Date()));

export const meta: MetaFunction = (context) => pageMeta(context, PAGE);

export default function ThreatIntelligence(): ReactElement {
  const { topics, chosen, page, pageCount } = useLoaderData<typeof loader>();
  const tabs = [
    { to: "/security-education/threats", label: "All topics", current: !chosen },
    ...topics.map(({ key, name }) => ({ to: `?topic=${key}`, label: name, current: key === chosen })),
  ];
  return (
    <>
      <ResourceHeader {...PAGE} />
      {topics.length === 0 ? (
        <EmptyState title="No headlines have reached us this week" aside="Do not take that as good news.">
          <ButtonLink to="/security-education/playbooks" variant="outline">
            Read a playbook instead
          </ButtonLink>
        </EmptyState>
      ) : (
        <TabLinks label="Topics" tabs={tabs} className="mb-4" />
      )}
      <div className={clsx("grid grid-cols-1 gap-x-10 gap-y-8", !chosen && "md:grid-cols-2")}>
        {topics
          .filter(({ reports }) => reports.length > 0)
          .map((topic) => (
            <TopicSection key={topic.key} topic={topic} isPreview={!chosen} />
          ))}
      </div>
      <Pager page={page} pageCount={pageCount} />
    </>
  );
}
