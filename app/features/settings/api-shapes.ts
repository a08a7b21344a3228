import { z } from "zod";
import { SettingKey, Settings } from "./settings";

/** The setting's own rule checks the value. */
export const SettingChange = z.object({
  key: SettingKey,
  value: z.union([z.string(), z.number(), z.boolean()], "value must be text, a number, true or false"),
});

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
