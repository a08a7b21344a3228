import { between, count, countDistinct, sql } from "drizzle-orm";
import { articles, isPublic } from "~/features/articles/tables";
import { readLedgerTotals } from "~/features/sponsors/ledger/ledger.server";
import { isRunning } from "~/features/sponsors/slot/slot.server";
import { campaignCounts, campaigns } from "~/features/sponsors/tables";
import { db } from "~/platform/db/database.server";
import type { Business } from "./dashboard";
import type { Period } from "./period";

export async function readBusiness(period: Period): Promise<Business> {
  const [active] = await db
    .select({ campaigns: count(), sponsors: countDistinct(campaigns.sponsorId) })
    .from(campaigns)
    .where(isRunning(period.to));
  const [counts] = await db
    .select({
      impressions: sql<number | null>`sum(${campaignCounts.impressions})`,
      clicks: sql<number | null>`sum(${campaignCounts.clicks})`,
    })
    .from(campaignCounts)
    .where(between(campaignCounts.day, period.from, period.to));
  return {
    ...(await readLedgerTotals(period)),
    publishedCount: await db.$count(articles, isPublic),
    activeSponsors: active?.sponsors ?? 0,
    activeCampaigns: active?.campaigns ?? 0,
    impressions: counts?.impressions ?? 0,
    clicks: counts?.clicks ?? 0,
  };
}
