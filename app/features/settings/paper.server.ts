import { config } from "~/platform/config.server";
import { formatDate } from "~/platform/time";
import { siteOrigin } from "~/platform/web/client.server";
import { readSettings } from "./settings.server";
import type { Paper } from "./use-paper";

export async function readPaper(request: Request): Promise<Paper> {
  const settings = await readSettings();
  const {
    paperName: name,
    tagline,
    timeZone,
    contactEmail,
    postalAddress,
    stickerShopUrl,
    stickersPromoEnabled,
  } = settings;
  const { aboutUrl, twitterUrl, linkedinUrl, facebookUrl, mastodonUrl, blueskyUrl } = settings;
  return {
    name,
    tagline,
    timeZone,
    contactEmail,
    postalAddress,
    stickerShopUrl,
    stickersPromoEnabled,
    links: {
      about: aboutUrl,
      twitter: twitterUrl,
      linkedin: linkedinUrl,
      facebook: facebookUrl,
      mastodon: mastodonUrl,
      bluesky: blueskyUrl,
    },
    origin: siteOrigin(request),
    measurementId: config.GA_MEASUREMENT_ID ?? null,
    today: formatDate(new Date(), timeZone, "weekdayDate"),
  };
}
