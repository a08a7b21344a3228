import type { Work } from "~/platform/jobs/job";
import { campaignCounter } from "./slot/counts.server";

export const work: Work = { onStop: [campaignCounter.flush] };
