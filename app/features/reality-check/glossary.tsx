import { type ComponentType, createContext, type ReactElement, useContext } from "react";

const GLOSSARY = {
  "CVSS score": "CVSS rates how severe a flaw is, from 0 to 10, not how likely it is to be used.",
  EPSS: "EPSS is a daily estimate of how likely a flaw is to be exploited in the next 30 days.",
};

export type TermProps = { meaning: string; children: string };

/** Set by the dialog, whose code loads late. A page does without, and so ships no tooltip. */
export const ExplainTerm = createContext<ComponentType<TermProps> | null>(null);

export function Term({ name }: { name: keyof typeof GLOSSARY }): ReactElement {
  const Explain = useContext(ExplainTerm);
  return Explain ? <Explain meaning={GLOSSARY[name]}>{name}</Explain> : <span>{name}</span>;
}

/** The same words in print, for a reader with no pointer. */
export function Glossary(): ReactElement {
  return <p className="meta">{Object.values(GLOSSARY).join(" ")}</p>;
}
