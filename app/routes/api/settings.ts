import { anyone, api } from "~/features/auth/api.server";
import { changeSettings } from "~/features/auth/change-settings.server";
import { readEverySetting, SettingChange } from "~/features/social/every-setting.server";
import { readJson } from "~/platform/web/body.server";

const PUBLIC_KEYS = ["twitterPostingEnabled", "stickersPromoEnabled"];

export const loader = api({
  GET: anyone(async ({ admin }) => {
    const settings = Object.entries(await readEverySetting());
    return Object.fromEntries(settings.filter(([key]) => admin || PUBLIC_KEYS.includes(key)));
  }),
  POST: async ({ request, admin }) => {
    const { key, value } = await readJson(request, SettingChange);
    await changeSettings({ [key]: value }, admin);
    return { key, value: (await readEverySetting())[key] };
  },
});
export const action = loader;
