import { type AdminFormArgs, failingAs } from "~/features/auth/guards.server";
import { Id, parse } from "~/platform/input";
import { Refusal } from "~/platform/refusal";
import { asRefusal } from "~/platform/web/as-refusal.server";
import { type Done, done } from "~/platform/web/flash.server";
import { disableArticle, enableArticle, trashArticle } from "./status.server";
import { TRASH_DAYS } from "./trash-days";

type StatusForms = Record<"disable" | "enable" | "delete", (args: AdminFormArgs) => Promise<Done>>;

function refuseDeletion(error: unknown): never {
  const { status, message } = asRefusal(error);
  throw new Refusal(status, `Could not delete article. ${message}`);
}

/** What `<ArticleActions>` posts to. `afterDelete` is where to go if the page was the article's own. */
export function statusForms(afterDelete?: string): StatusForms {
  return {
    disable: failingAs("Disable failed", async ({ form, admin }) => {
      const { title } = await disableArticle(parse(Id, form.id), admin);
      return done("Article disabled", { description: title });
    }),
    enable: failingAs("Enable failed", async ({ form, admin }) => {
      const { title } = await enableArticle(parse(Id, form.id), admin);
      return done("Article enabled", { description: title });
    }),
    delete: failingAs("Delete failed", async ({ form, admin }) => {
      await trashArticle(parse(Id, form.id), admin).catch(refuseDeletion);
      return done("Article deleted", {
        description: `It stays in the trash for ${TRASH_DAYS} days.`,
        to: afterDelete,
      });
    }),
  };
}
