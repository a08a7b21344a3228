import type { Story, StorySource } from "~/features/sources/story";
import type { StoryKind } from "~/features/sources/story-kind";
import { articleFor, type Slots } from "../fill-slots";
import { productPhrases } from "./product-phrase";
import { bareWords, clipped, inWords } from "./safe-text";
import { namesIn, titleFragment } from "./story-names";
import { FLAW_NAMES, NEWS_WORDING, type NewsIncident } from "./wording";

type Subject = Pick<Slots, "product" | "theProduct" | "flaw" | "topic" | "gist" | "outlet"> & {
  tags: string[];
};
type Summary = Pick<Subject, "topic" | "gist" | "tags">;

const UNNAMED_OUTLETS: Record<StorySource["kind"], string> = {
  cve: "the public vulnerability record",
  headline: "a news feed",
  typed: "our own news desk",
};

function flawSummary({ source, cves }: Story, kind: StoryKind, product: string, flaw: string): Summary {
  const fullName = clipped(bareWords(kind.product ?? ""), 7, 60);
  const [id, ...otherIds] = source.cveIds;
  const isExploited = cves.some((cve) => cve.id === id && cve.knownExploited);
  const isSingle = id !== undefined && otherIds.length === 0;
  const gist = [
    `${articleFor(flaw)} ${flaw}`,
    fullName && ` in ${fullName}`,
    isSingle && ` (${id})`,
    isSingle && isExploited && " that attackers are known to have used",
  ];
  return {
    topic: `${product} flaw`,
    gist: gist.filter(Boolean).join(""),
    tags: ["vulnerability", ...(kind.weakness ? [kind.weakness] : []), ...(fullName ? [product] : [])],
  };
}

function newsSummary(title: string, incident: NewsIncident, names: string[]): Summary {
  const wording = NEWS_WORDING[incident].find(({ onlyIf }) => onlyIf?.test(title) ?? true);
  if (!wording) throw new Error(`No wording fits every ${incident} story`);
  const [name] = names;
  if (!name) {
    const fragment = titleFragment(title);
    const gist = fragment ? `${wording.gist}, under a headline about ‘${fragment}’` : wording.gist;
    return { topic: wording.unnamed, gist, tags: [incident] };
  }
  const link = wording.isNeutral ? " involving" : ", in a report that mentions";
  return {
    topic: `${name} ${wording.named}`,
    gist: `${wording.gist}${link} ${inWords(names.slice(0, 2))}`,
    tags: [incident, name],
  };
}

function generalSummary(title: string, [name]: string[]): Summary {
  const fragment = titleFragment(title);
  if (name)
    return {
      topic: `${name} article`,
      gist: fragment.includes(name) ? `a subject it calls ‘${fragment}’` : name,
      tags: ["security", name],
    };
  if (fragment === "") return { topic: "security article", gist: "a security matter", tags: ["security"] };
  return { topic: `‘${fragment}’ article`, gist: `a subject it calls ‘${fragment}’`, tags: ["security"] };
}

/** Everything that an article says of the real story, in phrases that are safe to print. */
export function describeSubject(story: Story, kind: StoryKind): Subject {
  const { title, description, outlet } = story.source;
  const { incident, weakness, productType } = kind;
  const names = namesIn(title, description);
  const maker = incident === "vulnerability" && story.source.kind !== "cve" ? names[0] : undefined;
  const phrases = productPhrases(kind.product ?? maker ?? null, productType);
  const flaw = weakness ? FLAW_NAMES[weakness] : "security flaw";
  const known = names.length === 0 && kind.product ? [phrases.product] : names;

  const summarise = (): Summary => {
    if (incident === "vulnerability") return flawSummary(story, kind, phrases.product, flaw);
    return incident === "general" ? generalSummary(title, known) : newsSummary(title, incident, known);
  };
  return {
    ...phrases,
    ...summarise(),
    flaw,
    outlet: clipped(bareWords(outlet ?? ""), 6, 50) || UNNAMED_OUTLETS[story.source.kind],
  };
}
