import { clsx } from "clsx";
import type { ReactElement, ReactNode } from "react";
import { CveFactList } from "./cve-fact-list";
import { Fact, LinksFact } from "./fact-list";
import { type Origin, PLAYBOOKS, type RealityCheck } from "./reality-check";

const CREDITS: Record<Origin, string> = {
  guidance: "The advice is general guidance for this kind of problem, not an analysis of this case.",
  model: "A model worded the analysis from the sources.",
  starter: "The analysis came with the starter edition.",
  editor: "The editor corrected the analysis.",
};

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <h3 className="mb-1.5 font-bold font-sans text-base leading-snug tracking-normal">{title}</h3>
      {children}
    </div>
  );
}

function Facts({ cves, sources }: Pick<RealityCheck, "cves" | "sources">): ReactElement | null {
  const [first, ...others] = cves;
  if (!first && sources.length === 0) return null;
  return (
    <div className="-space-y-px">
      {sources.length > 0 && (
        <dl className="border-edge border-b">
          <LinksFact name="The real story" links={sources} />
        </dl>
      )}
      {first && <CveFactList cve={first} />}
      {others.map((cve) => (
        <details key={cve.id} className="border-edge border-y">
          <summary className="cursor-pointer py-3">
            Also: <b className="font-mono">{cve.id}</b>
          </summary>
          <CveFactList cve={cve} />
        </details>
      ))}
    </div>
  );
}

type Props = {
  check: RealityCheck;
  id?: string;
  className?: string;
  /** Buttons, placed under the advice. */
  children?: ReactNode;
};

export function RealityCheckPanel({ check, id, className, children }: Props): ReactElement {
  const hasRecords = check.cves.length + check.sources.length > 0;
  return (
    <section
      id={id}
      aria-label="Reality Check"
      className={clsx(
        "wrap-anywhere grid min-w-0 content-start gap-5 border-green border-t-[6px] bg-wash p-4 font-sans text-ui sm:p-6",
        className,
      )}
    >
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h2 className="font-extrabold font-sans text-[1.625rem] leading-none tracking-tight">
          Reality Check
        </h2>
        <span className="border px-1.5 py-1 font-bold text-green text-label uppercase leading-none tracking-wider">
          Not satire
        </span>
      </div>
      <Part title="Real World Analysis:">
        <p className="whitespace-pre-line">{check.summary}</p>
      </Part>
      <Facts cves={check.cves} sources={check.sources} />
      {check.origin === "guidance" && (
        <p className="-mb-2 font-bold text-green text-label uppercase tracking-wider">General guidance</p>
      )}
      <Part title="Impact">
        <p>{check.impact}</p>
      </Part>
      <Part title="Security lessons">
        <ol className="grid list-decimal gap-1.5 pl-5 marker:font-bold marker:text-green">
          {[...new Set(check.securityLessons)].map((lesson) => (
            <li key={lesson}>{lesson}</li>
          ))}
        </ol>
      </Part>
      <Part title="Prevention">
        <p>{check.preventionMeasures}</p>
      </Part>
      {(check.playbook || check.stickerCandidate) && (
        <dl className="border-edge border-b">
          {check.playbook && (
            <Fact name="If it happens">
              <a className="link" href={`/security-education/playbooks/${check.playbook}`}>
                Playbook: {PLAYBOOKS[check.playbook]}
              </a>
            </Fact>
          )}
          {check.stickerCandidate && (
            <Fact name="Sticker candidate">{check.stickerTags.map((tag) => `#${tag}`).join(" ")}</Fact>
          )}
        </dl>
      )}
      {children}
      <p className="text-meta text-muted">
        {hasRecords && "Facts come from the linked records. "}
        {CREDITS[check.origin]} Provider: {check.provider}. Model: {check.model}.
      </p>
    </section>
  );
}
