import { findUnsourced } from "~/features/reality-check/find-unsourced";
import type { Objection } from "../finding";
import { type Copy, copyText, type Evidence } from "./copy";

const NOUNS = { id: "CVE id", score: "score", link: "link" };

export function findUnsourcedFacts(copy: Copy, { story }: Evidence): Objection[] {
  return findUnsourced(copyText(copy), story).map(({ kind, value, passage }) => ({
    passage,
    reason: `The ${NOUNS[kind]} ${value} is not in the sources, and readers would act on it.`,
  }));
}
