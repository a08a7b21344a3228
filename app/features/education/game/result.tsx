import { type ReactElement, useRef } from "react";
import { usePaper } from "~/features/settings/use-paper";
import { Button } from "~/ui/button";
import { raiseToast } from "~/ui/toaster";
import type { Game } from "./play.server";
import { ROUND_LENGTH, scoreOf, shareText, verdictOn } from "./score";
import { SourceLine } from "./source-line";

export function Result({ game: { day, answers } }: { game: Game }): ReactElement {
  const text = shareText(answers, day, usePaper());
  const grid = useRef<HTMLPreElement>(null);
  const score = scoreOf(answers);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      raiseToast({ title: "Score copied", description: "It gives no answers away." });
    } catch {
      if (grid.current) getSelection()?.selectAllChildren(grid.current);
      const description = "Your browser refused. The score is selected for you to copy.";
      raiseToast({ title: "Could not copy", description, variant: "destructive" });
    }
  }

  return (
    <>
      <h2 className="score max-sm:text-5xl">
        {score} out of {ROUND_LENGTH}
      </h2>
      <p className="deck">{verdictOn(score)}</p>
      <pre ref={grid} className="mono wrap-anywhere select-all whitespace-pre-wrap bg-sunk p-4">
        {text}
      </pre>
      <div className="row wrap">
        <Button className="needs-script" onClick={copy}>
          Copy score
        </Button>
        <span className="meta">There is a new round at midnight, our time.</span>
      </div>
      <ol aria-label="Answers">
        {answers.map(({ source, isRight }) => (
          <li
            key={source.title}
            className="grid grid-cols-[3.5rem_minmax(0,1fr)] items-baseline gap-2 border-rule border-t py-3"
          >
            <span className={isRight ? "label ok" : "label bad"}>{isRight ? "Right" : "Wrong"}</span>
            <div className="stack gap-2">
              <p className="serif text-card">{source.title}</p>
              <SourceLine source={source} />
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}
