import { createCampaign } from "~/features/sponsors/campaigns.server";
import { ensureSponsor } from "~/features/sponsors/sponsors.server";
import { sponsors } from "~/features/sponsors/tables";
import { db, write } from "~/platform/db/database.server";
import { EDITOR } from "./database";

export const CAMPAIGN_FORM = {
  headline: "A firewall for your other firewall",
  link: "https://moatwell.example/offer",
  firstDay: "2020-01-01",
  lastDay: "2021-01-01",
  price: "100",
};

/** Books a campaign as its form would, adding its sponsor if that is new. */
export async function bookCampaign({ sponsor = "Moatwell", ...fields }: Record<string, string | File> = {}) {
  const { statements, id } = ensureSponsor({ name: String(sponsor), notes: "" }, EDITOR);
  await write(...statements);
  const [row] = await db.select({ id }).from(sponsors).limit(1);
  return createCampaign(row.id, { ...CAMPAIGN_FORM, ...fields }, EDITOR);
}
