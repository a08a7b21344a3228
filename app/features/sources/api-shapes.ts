import { type SeverityBand, severityBand } from "./severity";
import type { Cve, Headline } from "./tables";

type HeadlineBookkeeping = "feedId" | "isBaseline" | "isDated";
type CveBookkeeping =
  "serial" | "epssCheckedAt" | "learntAt" | "isBaseline" | "exploitationLearntAt" | "isExploitationBaseline";

export function headlineJson(headline: Headline): Omit<Headline, HeadlineBookkeeping> {
  const { feedId, isBaseline, isDated, ...shown } = headline;
  return shown;
}

export function cveJson(cve: Cve): Omit<Cve, CveBookkeeping> & { severityBand: SeverityBand } {
  const {
    serial,
    epssCheckedAt,
    learntAt,
    isBaseline,
    exploitationLearntAt,
    isExploitationBaseline,
    ...shown
  } = cve;
  return { ...shown, severityBand: severityBand(cve.severity) };
}
