import type { SQL } from "drizzle-orm";
import { assignStories, type StoryOrder } from "~/features/newsroom/assign.server";
import { loadStory, type StoryRef } from "~/features/sources/stories.server";
import type { Story, StorySource } from "~/features/sources/story";
import type { Writer } from "~/features/writers/tables";
import { findWriter } from "~/features/writers/writers.server";
import type { Statement } from "~/platform/db/database.server";
import { insertWhere } from "~/platform/db/insert-where";
import { found, Refusal } from "~/platform/refusal";
import { type ScheduledPost, scheduledPosts } from "./tables";

/** A story to be written. With `post` it also joins the queue; without, it becomes a draft for the desk. */
export type Commission = Omit<StoryOrder, "when"> & {
  post?: Pick<ScheduledPost, "scheduledFor"> & Partial<Pick<ScheduledPost, "bypasses" | "byAutopilot">>;
};

export function commission<Order extends Commission>(
  orders: Order[],
  { keywords, when }: { keywords?: string[]; when?: SQL },
): { batchId: string; assignments: (Order & { id: string })[]; statements: Statement[] } {
  const assigned = assignStories({
    stories: orders.map((order) => ({ isUrgent: order.post?.bypasses, ...order, when })),
    keywords,
  });
  const posts = assigned.assignments.flatMap(({ id, writerId, post }) =>
    post ? [insertWhere(scheduledPosts, { ...post, assignmentId: id, writerId }, when)] : [],
  );
  return { ...assigned, statements: [...assigned.statements, ...posts] };
}

/** Equal for two copies of one source. */
export function sourceKey({ kind, headlineId, cveIds, title }: StorySource): string {
  if (kind === "typed") return `typed:${title}`;
  return kind === "cve" ? `cve:${cveIds[0]}` : `headline:${headlineId}`;
}

export async function loadStories(refs: StoryRef[]): Promise<Story[]> {
  const stories: Story[] = [];
  for (const ref of refs) stories.push(await loadStory(ref));
  return stories;
}

export async function activeWriter(id: number): Promise<Writer> {
  const writer = found(await findWriter(id), `Ghost writer ${id}`);
  if (!writer.isActive)
    throw new Refusal(409, `${writer.name} is inactive. Activate or choose another writer`);
  return writer;
}
