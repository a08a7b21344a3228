import { defineConnection } from "~/features/settings/connection";
import { readConnection } from "~/features/settings/connections.server";

const twitterConnection = defineConnection({
  id: "twitter",
  fields: {
    apiKey: { label: "API key", variable: "TWITTER_API_KEY", isSecret: true },
    apiSecret: { label: "API key secret", variable: "TWITTER_API_SECRET", isSecret: true },
    accessToken: { label: "Access token", variable: "TWITTER_ACCESS_TOKEN", isSecret: true },
    accessSecret: { label: "Access token secret", variable: "TWITTER_ACCESS_SECRET", isSecret: true },
  },
});

export async function isTwitterConnected(): Promise<boolean> {
  return Object.values(await readConnection(twitterConnection)).every(Boolean);
}
