import type { ReactElement } from "react";
import { counted } from "~/platform/plain-text";
import { ActionForm, SubmitButton } from "~/ui/action-form";
import type { CampaignResult } from "../campaign-results.server";
import { CreativeFace } from "../slot/sponsor-slot";
import { StateBadge } from "./state-badge";

type CampaignPreviewProps = { campaign: CampaignResult & { days: number; turns: number } };

export function CampaignPreview({ campaign }: CampaignPreviewProps): ReactElement {
  const { state, isPaused, days, turns } = campaign;
  return (
    <section aria-label="Preview" className="stack gap-4">
      <div className="head pb-0">
        <h2>Preview</h2>
        <StateBadge state={state} />
      </div>
      <CreativeFace creative={campaign} />
      {days > 0 && !isPaused && (
        <p className={turns === 0 ? "warn" : undefined}>
          As now booked, it has the slot on {turns} of its {counted(days, "remaining day")}.
          {turns < days && " Campaigns that overlap take turns, a day each."}
        </p>
      )}
      <div className="row wrap">
        <ActionForm intent="pause">
          <SubmitButton variant="outline" name="isPaused" value={String(!isPaused)}>
            {isPaused ? "Resume" : "Pause"}
          </SubmitButton>
        </ActionForm>
        <ActionForm
          intent="delete"
          confirm="Delete this campaign, with its counts and its price in the ledger?"
        >
          <SubmitButton variant="destructive">Delete campaign</SubmitButton>
        </ActionForm>
      </div>
    </section>
  );
}
