import { api } from "~/features/auth/api.server";
import { changeSettings } from "~/features/auth/change-settings.server";
import { SchedulerChanges } from "~/features/settings/api-shapes";
import type { Settings } from "~/features/settings/settings";
import { readSettings } from "~/features/settings/settings.server";
import { readJson } from "~/platform/web/body.server";

async function readConfig(): Promise<Pick<Settings, keyof typeof SchedulerChanges.shape>> {
  const { postingFrequencyMinutes, twitterPostingEnabled } = await readSettings();
  return { postingFrequencyMinutes, twitterPostingEnabled };
}

export const loader = api({
  GET: readConfig,
  async POST({ request, admin }) {
    await changeSettings(await readJson(request, SchedulerChanges), admin);
    return readConfig();
  },
});
export const action = loader;
