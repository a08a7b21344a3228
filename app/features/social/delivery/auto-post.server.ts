import { eq, type SQL } from "drizzle-orm";
import { articles } from "~/features/articles/tables";
import { readSettings } from "~/features/settings/settings.server";
import { db, type Statement } from "~/platform/db/database.server";
import { readKeys } from "../accounts.server";
import { NETWORKS } from "../networks/networks.server";
import { queuePost } from "./queue-post.server";

/**
 * Batch these before the change that publishes, with the condition under which it does. Nothing else
 * makes an automatic post, so switching a network on cannot post the backlog.
 */
export async function autoPostStatements(articleId: number, goesOut: SQL): Promise<Statement[]> {
  const settings = await readSettings();
  const switchedOn = NETWORKS.filter((network) => settings[network.autoPostSetting]);
  if (switchedOn.length === 0) return [];
  const [article] = await db.select().from(articles).where(eq(articles.id, articleId));
  const statements: Statement[] = [];
  for (const network of switchedOn) {
    if (!article || !(await readKeys(network))) continue;
    statements.push(...(await queuePost({ article, network, content: "", isAutomatic: true }, goesOut)));
  }
  return statements;
}
