import { type MetaFunction, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { GameBoard } from "~/features/education/game/game-board";
import { PlayQuery, readGame } from "~/features/education/game/play.server";
import { formatDate } from "~/platform/time";
import { readQuery } from "~/platform/web/body.server";
import { readerLoader } from "~/platform/web/page-handlers.server";
import { pageMeta } from "~/platform/web/page-meta";
import { ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { PageHeader } from "~/ui/page-header";

const TITLE = "Real or Satire?";
const PITCH = "Five headlines are real and five are ours, all set in the same type.";

export const loader = readerLoader(async ({ request }) => ({
  game: await readGame(readQuery(request, PlayQuery)),
}));

export const meta: MetaFunction<typeof loader> = ({ data, ...context }) =>
  pageMeta(context, { title: TITLE, description: PITCH, index: data?.game?.guesses === "" });

export default function RealOrSatire(): ReactElement {
  const { game } = useLoaderData<typeof loader>();
  return (
    <div className="mx-auto max-w-3xl">
      <PageHeader
        title={TITLE}
        description={game && `${formatDate(game.day, "UTC", "weekdayDate")}. ${PITCH}`}
      />
      {game ? (
        <GameBoard game={game} />
      ) : (
        <EmptyState
          title="There is no round today"
          aside="A round takes five real headlines and five of ours, and we will not make up the real ones."
        >
          <ButtonLink to="/security-education" variant="outline">
            Visit the education hub
          </ButtonLink>
        </EmptyState>
      )}
    </div>
  );
}
