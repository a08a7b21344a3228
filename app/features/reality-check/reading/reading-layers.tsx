import { useNavigate } from "@remix-run/react";
import type { ReactElement } from "react";
import type { ArticleCard } from "~/features/articles/reader/reader-article";
import { ArticleOverlay } from "./article-overlay";
import type { Reading } from "./reading-room";
import { RealityCheckDialog } from "./reality-check-dialog";

type ReadingLayersProps = {
  reading: Reading;
  onShow: (next: Reading) => void;
  onCheck: (article: ArticleCard, opener: HTMLElement) => void;
};

export default function ReadingLayers({ reading, onShow, onCheck }: ReadingLayersProps): ReactElement {
  const { article, checked, depth } = reading;
  const navigate = useNavigate();
  const stepBack = (): void => navigate(-1);
  const backToList = (): void => navigate(-depth);

  return (
    <>
      {article && (
        <ArticleOverlay key={`article-${article.id}`} card={article} onCheck={onCheck} onClose={backToList} />
      )}
      {checked && (
        <RealityCheckDialog
          key={`check-${checked.id}`}
          article={checked}
          onRead={checked.id === article?.id ? stepBack : () => onShow({ article: checked, depth })}
          onClose={stepBack}
          onBackToList={backToList}
        />
      )}
    </>
  );
}
