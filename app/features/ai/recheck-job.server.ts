import { z } from "zod";
import { defineJob } from "~/platform/jobs/job";
import { Refusal } from "~/platform/refusal";
import { aiProblem } from "./problem.server";
import { testProvider } from "./test-provider.server";

/** Unattended work stops while there is a problem, so nothing else would notice that it is over. */
export const recheckJob = defineJob({
  kind: "recheck-provider",
  title: "Check on the AI provider",
  lane: "analysis",
  maxAttempts: 1,
  payload: z.object({}),
  async run(_, { signal }) {
    if (!(await aiProblem())) return;
    await testProvider(signal).catch((error: unknown) => {
      // The Overview already says why, and a failed job every hour would bury it.
      if (!(error instanceof Refusal)) throw error;
    });
  },
});
