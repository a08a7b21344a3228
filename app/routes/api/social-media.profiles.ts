import { api } from "~/features/auth/api.server";
import { listProfiles } from "~/features/social/profiles.server";

export const loader = api({
  GET: async () => Object.fromEntries((await listProfiles()).map(({ name, profile }) => [name, profile])),
});
export const action = loader;
