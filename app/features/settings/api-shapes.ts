import { z } from "zod";
import { Settings } from "./settings";

/** Without their defaults, so that what is left out stays as it is. */
export const SchedulerChanges = z
  .object({
    postingFrequencyMinutes: Settings.shape.postingFrequencyMinutes.unwrap().optional(),
    twitterPostingEnabled: Settings.shape.twitterPostingEnabled.unwrap().optional(),
  })
  .refine(
    (changes) => Object.keys(changes).length > 0,
    "Send postingFrequencyMinutes or twitterPostingEnabled",
  );
