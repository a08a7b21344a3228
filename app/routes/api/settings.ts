import { anyone, api } from "~/features/auth/api.server";
import { changeSettings } from "~/features/auth/change-settings.server";
import { SettingChange } from "~/features/settings/api-shapes";
import { readSettings } from "~/features/settings/settings.server";
import { readJson } from "~/platform/web/body.server";

const PUBLIC_KEYS = ["twitterPostingEnabled", "stickersPromoEnabled"];

export const loader = api({
  GET: anyone(async ({ admin }) => {
    const visible = Object.entries(await readSettings()).filter(
      ([key]) => admin || PUBLIC_KEYS.includes(key),
    );
    return Object.fromEntries(visible.map(([key, value]) => [key, String(value)]));
  }),
  POST: async ({ request, admin }) => {
    const { key, value } = await readJson(request, SettingChange);
    await changeSettings({ [key]: value }, admin);
    return { key, value: String((await readSettings())[key]) };
  },
});
export const action = loader;
