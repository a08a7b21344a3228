import { type Actor, audit } from "~/features/auth/audit.server";
import { write } from "~/platform/db/database.server";
import { bypassesQueue } from "./bypass";
import { activeWriter, commission, loadStories, sourceKey } from "./commission.server";
import type { GenerateOrder } from "./orders";

export type Generating = {
  batchId: string;
  queued: number;
  /** How many of them go out as soon as they are written and pass the checks. */
  bypassing: number;
};

/** Has each story written as a draft. A severe CVE is also published, unless the order keeps it as a draft. */
export async function generateStories(order: GenerateOrder, actor: Actor): Promise<Generating> {
  const { writer, keywords, keepAsDraft } = order;
  const voice = "id" in writer ? await activeWriter(writer.id) : writer;
  const writerId = "id" in writer ? writer.id : null;
  const stories = new Map(
    (await loadStories(order.headlines)).map((story) => [sourceKey(story.source), story]),
  );
  const orders = [...stories.values()].map((story) => ({
    source: story.source,
    voice,
    writerId,
    post: bypassesQueue(story) && !keepAsDraft ? { scheduledFor: new Date(), bypasses: true } : undefined,
  }));
  const bypassing = orders.filter(({ post }) => post);
  const { batchId, statements } = commission([...bypassing, ...orders.filter(({ post }) => !post)], {
    keywords,
  });
  await write(
    ...bypassing.map(({ source }) => audit(actor, "sent past the queue", source.title)),
    ...statements,
  );
  return { batchId, queued: orders.length, bypassing: bypassing.length };
}
