import { createContext, useContext } from "react";
import type { SiteIdentity } from "~/platform/web/page-meta";
import type { IconName } from "~/ui/icon";

/** What every reader's page knows about the paper. */
export type Site = SiteIdentity & {
  timeZone: string;
  today: string;
  contactEmail: string;
  postalAddress: string;
  stickersPromo: boolean;
  stickerShopUrl: string;
  measurementId: string | null;
  companyLinks: { label: string; url: string }[];
  socialLinks: { label: string; icon: IconName; url: string }[];
};

export const SiteContext = createContext<Site | null>(null);

export function useSite(): Site {
  const site = useContext(SiteContext);
  if (!site) throw new Error("This component belongs inside the reader's layout.");
  return site;
}
