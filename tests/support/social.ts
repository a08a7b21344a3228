import { beforeEach } from "vitest";
import { startFakeBluesky } from "../fakes/networks/bluesky";
import { startFakeFacebook } from "../fakes/networks/facebook";
import { startFakeLinkedIn } from "../fakes/networks/linkedin";
import { startFakeMastodon } from "../fakes/networks/mastodon";
import { startFakeTwitter } from "../fakes/networks/twitter";

export const SITE_URL = "https://breach.example.com";

/** Every network's fake, fresh for each test, and the variables that connect a paper to them all. */
export async function useFakeNetworks() {
  const fakes = {
    twitter: await startFakeTwitter(),
    linkedin: await startFakeLinkedIn(),
    facebook: await startFakeFacebook(),
    mastodon: await startFakeMastodon(),
    bluesky: await startFakeBluesky(),
  };
  beforeEach(() => {
    for (const fake of Object.values(fakes)) fake.reset();
  });
  const env: Record<string, string> = Object.assign(
    { SITE_URL },
    ...Object.values(fakes).map((fake) => fake.env),
  );
  return { fakes, env };
}
