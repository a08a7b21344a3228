import type { ReactElement } from "react";
import { ActionForm, SubmitButton } from "~/ui/action-form";
import type { Article } from "../tables";

/** For a page whose action takes `statusForms`. */
export function ArticleActions({ id, status }: Pick<Article, "id" | "status">): ReactElement {
  const isDisabled = status === "disabled";
  return (
    <div className="row justify-end gap-2">
      <ActionForm intent={isDisabled ? "enable" : "disable"} id={id}>
        <SubmitButton variant="outline" size="sm" className="min-w-20">
          {isDisabled ? "Enable" : "Disable"}
        </SubmitButton>
      </ActionForm>
      <ActionForm intent="delete" id={id} confirm="Delete this article?">
        <SubmitButton variant="destructive" size="sm">
          Delete
        </SubmitButton>
      </ActionForm>
    </div>
  );
}
