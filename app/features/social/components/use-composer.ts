import { useSearchParams } from "@remix-run/react";
import { useState } from "react";
import { useFormStateOf } from "~/ui/form-state";
import type { ComposerNetwork, ComposerPage } from "../composer.server";

export type ComposerState = {
  platform: string;
  setPlatform(id: string): void;
  chosen: string[];
  choose(id: string, isChosen: boolean): void;
  textOf(network: ComposerNetwork): string;
  edit(network: ComposerNetwork, text: string): void;
  /** What was typed before any article was chosen goes with the first that is. */
  carryTo(articleId: number): void;
};

/** Held above the tabs, so that a look at another tab loses nothing typed. */
export function useComposer({ articleId, networks }: ComposerPage): ComposerState {
  const [query] = useSearchParams();
  const refused = useFormStateOf("generate").refusal?.values;
  const [picked, setPlatform] = useState(refused?.platform?.[0]);
  const asked = networks.find(({ id }) => id === (picked ?? query.get("platform")));
  const platform = (asked ?? networks.find(({ isConnected }) => isConnected) ?? networks[0])?.id ?? "";

  // An edit belongs to the saved text that it changed, so a newly generated text replaces it.
  const keyOf = ({ id, text }: ComposerNetwork, article = articleId): string => `${article}/${id}/${text}`;
  const [edits, setEdits] = useState<Record<string, string | undefined>>(() =>
    Object.fromEntries(networks.map((network) => [keyOf(network), refused?.[`content.${network.id}`]?.[0]])),
  );
  const [ticks, setTicks] = useState<Record<string, boolean>>(() =>
    refused
      ? Object.fromEntries(networks.map(({ id }) => [id, Boolean(refused.platforms?.includes(id))]))
      : {},
  );
  const textOf = (network: ComposerNetwork): string => edits[keyOf(network)] ?? network.text;
  const isReady = (network: ComposerNetwork): boolean =>
    network.isConnected && textOf(network) !== "" && (!network.status || network.status === "failed");

  return {
    platform,
    setPlatform,
    chosen: networks.filter((network) => ticks[network.id] ?? isReady(network)).map(({ id }) => id),
    choose: (id, isChosen) => setTicks({ ...ticks, [id]: isChosen }),
    textOf,
    edit: (network, text) => setEdits({ ...edits, [keyOf(network)]: text }),
    carryTo: (article) => {
      if (articleId === null)
        setEdits(
          Object.fromEntries(networks.map((network) => [keyOf(network, article), edits[keyOf(network)]])),
        );
    },
  };
}
