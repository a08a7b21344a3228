import type { Work } from "~/platform/jobs/job";
import { articleCounter } from "./counting/article-counts.server";
import { referrerCounter } from "./counting/referrers.server";

export const work: Work = { onStop: [articleCounter.flush, referrerCounter.flush] };
