import { redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { adminAction, adminLoader, failingAs } from "~/features/auth/guards.server";
import { DeskQuery, fateOf, undoDecision } from "~/features/publishing/desk/decisions.server";
import { FateNotice } from "~/features/publishing/desk/fate-notice";
import { useShortcuts } from "~/features/publishing/desk/use-shortcuts";
import { nextWaitingDraft } from "~/features/publishing/desk/waiting-drafts.server";
import { adminMeta } from "~/platform/web/admin-meta";
import { readQuery } from "~/platform/web/body.server";
import { done } from "~/platform/web/flash.server";
import { ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { PageHeader } from "~/ui/page-header";

export const meta = adminMeta("Review desk");

export const loader = adminLoader(async ({ request }) => {
  const id = await nextWaitingDraft();
  if (id) throw redirect(`/admin/review/${id}${new URL(request.url).search}`);
  return { last: await fateOf(readQuery(request, DeskQuery).decided) };
});

export const action = adminAction({
  undo: failingAs("Undo failed", async ({ form, admin }) =>
    done("Back on the desk", { to: await undoDecision(form, admin) }),
  ),
});

export default function EmptyDesk(): ReactElement {
  useShortcuts();
  return (
    <>
      <FateNotice fate={useLoaderData<typeof loader>().last} />
      <PageHeader title="Review desk" />
      <EmptyState title="No drafts are waiting." aside="Somewhere, a vendor is working on that.">
        <div className="row wrap justify-center">
          <ButtonLink to="/admin/content">Pick stories</ButtonLink>
          <ButtonLink to="/admin/scheduling" variant="outline">
            See the queue
          </ButtonLink>
        </div>
      </EmptyState>
    </>
  );
}
