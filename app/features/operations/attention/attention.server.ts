import type { Attention, Watch } from "./attention";
import { waitingDrafts } from "./drafts.server";
import { noModel, noSiteUrl } from "./setup-steps.server";
import { failedPosts, networkTrouble, unknownPosts } from "./social.server";
import { failedJobs, failedSources, lostKey, modelTrouble, undeclaredProxy } from "./trouble.server";

/** In the order that the Overview shows them. */
const WATCHES: Watch[] = [
  waitingDrafts,
  modelTrouble,
  failedJobs,
  failedSources,
  networkTrouble,
  unknownPosts,
  failedPosts,
  lostKey,
  undeclaredProxy,
  noModel,
  noSiteUrl,
];

export async function listAttention(): Promise<Attention[]> {
  return (await Promise.all(WATCHES.map((watch) => watch()))).filter((item) => item !== undefined);
}
