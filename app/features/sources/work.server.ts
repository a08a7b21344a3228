import { z } from "zod";
import { defineJob, RetryLater, type Work } from "~/platform/jobs/job";
import { Refusal } from "~/platform/refusal";
import { HOUR, MINUTE } from "~/platform/time";
import { refreshCves } from "./cves/refresh.server";
import { pollDueFeeds } from "./feeds/poll.server";

const pollFeeds = defineJob({
  kind: "poll-feeds",
  title: "Check the feeds",
  lane: "feeds",
  payload: z.object({}),
  run: (_payload, { signal }) => pollDueFeeds(new Date(), signal),
});

const syncCves = defineJob({
  kind: "sync-cves",
  title: "Check NVD, KEV and EPSS",
  lane: "cves",
  maxAttempts: 3,
  payload: z.object({}),
  async run(_payload, { signal, isLastAttempt }) {
    try {
      await refreshCves({ signal, isUnattended: true });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // An outage shows once, as the source's health, and not as one more failed job every hour.
      if (!isLastAttempt) throw new RetryLater(error.message, 5 * MINUTE);
    }
  },
});

export const work: Work = {
  jobs: [pollFeeds, syncCves],
  recurring: [pollFeeds, syncCves].map((job) => ({ job, everyMs: HOUR })),
};
