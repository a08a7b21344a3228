import type { ReactElement } from "react";
import { Cover } from "~/features/articles/covers/cover";
import { CategoryLabel } from "~/features/articles/reader/category-label";
import { Loading } from "~/features/articles/reader/frame/loading";
import { StickersBanner } from "~/features/articles/reader/home/stickers-banner";
import type { ArticleCard } from "~/features/articles/reader/reader-article";
import { Button, ButtonLink } from "~/ui/button";
import { Dialog } from "~/ui/dialog";
import { RealityCheckPanel } from "../reality-check-panel";
import { useAnalysis } from "./use-analysis";

type RealityCheckDialogProps = {
  article: ArticleCard;
  onRead: () => void;
  onClose: () => void;
  onBackToList: () => void;
};

export function RealityCheckDialog({
  article,
  onRead,
  onClose,
  onBackToList,
}: RealityCheckDialogProps): ReactElement {
  const { check, failure, retry } = useAnalysis(article);
  return (
    <Dialog
      title="Reality Check: Cybersecurity Analysis"
      satire
      className="h-224 max-w-3xl"
      onClose={onClose}
      actions={
        <>
          <Button variant="ghost" className="max-sm:flex-1 sm:mr-auto" onClick={onBackToList}>
            Back to List
          </Button>
          <ButtonLink to="/security-education" target="_blank" variant="outline" className="max-sm:flex-1">
            Learn Security
          </ButtonLink>
          <Button className="max-sm:w-full" onClick={onRead}>
            Read Full Article
          </Button>
        </>
      }
    >
      <div className="grid grid-cols-[minmax(0,1fr)_34%] items-start gap-4">
        <div className="stack gap-2">
          <CategoryLabel category={article.category} />
          <p className="serif text-card sm:text-title">{article.title}</p>
          <p className="excerpt max-sm:hidden">{article.excerpt}</p>
        </div>
        <Cover article={article} eager />
      </div>
      {check && <RealityCheckPanel check={check} />}
      {check?.stickerCandidate && <StickersBanner placement="reality_check" />}
      {failure && (
        <div role="alert" className="alert row between wrap">
          <p>
            <b className="block">Failed to generate analysis</b>
            {failure}
          </p>
          <Button variant="outline" onClick={retry}>
            Try again
          </Button>
        </div>
      )}
      {!check && !failure && <Loading>Checking with reality...</Loading>}
    </Dialog>
  );
}
