import { removeDemo, showDemo } from "~/features/analytics/demo/demo.server";
import { api } from "~/features/auth/api.server";

export const loader = api({
  POST: async ({ admin }) => {
    await showDemo(admin);
    return { success: true, demo: true };
  },
  DELETE: async ({ admin }) => {
    await removeDemo(admin);
    return { success: true, demo: false };
  },
});
export const action = loader;
