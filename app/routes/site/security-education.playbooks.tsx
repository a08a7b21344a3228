import { Link, type MetaFunction, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { ALL_PLAYBOOKS } from "~/features/education/playbooks/playbooks.server";
import { ResourceHeader } from "~/features/education/resource-header";
import { readerLoader } from "~/platform/web/page-handlers.server";
import { pageMeta } from "~/platform/web/page-meta";

const PAGE = {
  title: "Security Playbooks",
  description: "Checklists for a bad day. Tick them off here, or print them while you still can.",
};

export const loader = readerLoader(async () => ({
  playbooks: ALL_PLAYBOOKS.map(({ slug, title, when, phases }) => {
    return { slug, title, when, length: phases.flatMap(({ steps }) => steps).length };
  }),
}));

export const meta: MetaFunction = (context) => pageMeta(context, PAGE);

export default function Playbooks(): ReactElement {
  const { playbooks } = useLoaderData<typeof loader>();
  return (
    <>
      <ResourceHeader {...PAGE} />
      <ul className="grid grid-cols-1 gap-6 md:grid-cols-2 lg:grid-cols-3">
        {playbooks.map(({ slug, title, when, length }) => (
          <li key={slug} className="slip relative flex flex-col gap-3">
            <h2>
              <Link to={slug} className="card-link">
                {title}
              </Link>
            </h2>
            <p className="flex-1 text-muted">{when}</p>
            <p className="label ok">{length} steps</p>
          </li>
        ))}
      </ul>
    </>
  );
}
