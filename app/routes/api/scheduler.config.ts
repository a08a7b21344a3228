import { z } from "zod";
import { api } from "~/features/auth/api.server";
import { changeSettings } from "~/features/auth/change-settings.server";
import type { Settings } from "~/features/settings/settings";
import { readSettings } from "~/features/settings/settings.server";
import { readJson } from "~/platform/web/body.server";

// The settings check the values.
const Changes = z
  .object({ postingFrequencyMinutes: z.unknown().optional(), twitterPostingEnabled: z.unknown().optional() })
  .refine(
    (changes) => Object.keys(changes).length > 0,
    "Send postingFrequencyMinutes or twitterPostingEnabled",
  );

async function readConfig(): Promise<Pick<Settings, keyof z.infer<typeof Changes>>> {
  const { postingFrequencyMinutes, twitterPostingEnabled } = await readSettings();
  return { postingFrequencyMinutes, twitterPostingEnabled };
}

export const loader = api({
  GET: readConfig,
  async POST({ request, admin }) {
    await changeSettings(await readJson(request, Changes), admin);
    return readConfig();
  },
});
export const action = loader;
