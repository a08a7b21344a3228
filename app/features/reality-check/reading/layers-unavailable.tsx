import { useNavigate } from "@remix-run/react";
import type { ReactElement } from "react";
import { type ArticleCard, articlePath } from "~/features/articles/reader/reader-article";
import { Button, ButtonLink } from "~/ui/button";

type Props = { reading: { article?: ArticleCard; checked?: ArticleCard; depth: number } };

function openModal(dialog: HTMLDialogElement | null): void {
  if (dialog && !dialog.open) dialog.showModal();
}

/** Stands in when the dialog's own code cannot be fetched. The article's page holds the same facts. */
export function LayersUnavailable({ reading }: Props): ReactElement {
  const navigate = useNavigate();
  const article = reading.checked ?? reading.article;
  return (
    <dialog
      ref={openModal}
      className="notelet"
      aria-label="Reality Check"
      onClose={() => navigate(-reading.depth)}
    >
      <form method="dialog" className="stack pt-3">
        <p role="alert" className="alert">
          <b className="block">Failed to generate analysis</b>
          Network error
        </p>
        <div className="row between wrap">
          <Button type="submit" variant="outline">
            Back to List
          </Button>
          {article && (
            <ButtonLink to={articlePath(article)} reloadDocument>
              Read Full Article
            </ButtonLink>
          )}
        </div>
      </form>
    </dialog>
  );
}
