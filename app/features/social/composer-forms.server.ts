import { readArticle } from "~/features/articles/find-article.server";
import type { AdminFormArgs } from "~/features/auth/guards.server";
import { write } from "~/platform/db/database.server";
import { Id, parse } from "~/platform/input";
import { refuseField } from "~/platform/refusal";
import type { FormValues } from "~/platform/web/body.server";
import { type Done, done } from "~/platform/web/flash.server";
import { generateDraft, saveDrafts, type Texts } from "./drafts.server";
import { idOf, NETWORKS, Platform } from "./networks/networks.server";
import { causesIn, PublishRequest, publishPosts, TextsByPlatform } from "./publish-posts.server";

/** Without JavaScript, the choice of article can change while the texts of the last one are still shown. */
function readComposerForm(form: FormValues): { articleId: number; content: Texts } {
  const articleId = Id.safeParse(form.article).data;
  if (!articleId) throw refuseField("article", "Please select an article first");
  const typed = NETWORKS.map(idOf).flatMap((id) =>
    `content.${id}` in form ? [[id, form[`content.${id}`]]] : [],
  );
  const isForAnother = form.textsOf && form.textsOf !== form.article;
  return { articleId, content: isForAnother ? {} : parse(TextsByPlatform, Object.fromEntries(typed)) };
}

export async function generateForm({ form, request }: AdminFormArgs): Promise<Done> {
  const { articleId, content } = readComposerForm(form);
  const network = parse(Platform, form.platform);
  await readArticle(articleId);
  await write(...saveDrafts(articleId, content));
  await generateDraft(articleId, network, request);
  return done("Post generated successfully!", {
    to: `/admin/social?article=${articleId}&platform=${idOf(network)}`,
  });
}

export async function publishForm({ form, admin }: AdminFormArgs): Promise<Done> {
  const { articleId, content } = readComposerForm(form);
  const asked = parse(PublishRequest, { platforms: form.platforms, content });
  const { posts, verdict, hold, isRepeat } = await publishPosts(articleId, asked, admin);
  const to = `/admin/social?tab=posts&article=${articleId}`;
  const description = hold ?? causesIn(posts);
  if (verdict === "trouble")
    return done("Failed to publish posts", { to, description, variant: "destructive" });
  if (verdict === "pending")
    return done("Not posted yet", { to, description: description || "Still on its way." });
  if (isRepeat) return done("Already posted", { to, description: "Nothing was sent again." });
  return done("Posts published successfully!", { to });
}
