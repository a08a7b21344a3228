import type { Objection } from "./checks/check";
import { CHECKS } from "./checks/check-copy";

/** These run only with a provider, so the review desk shows them only when they object. */
const PROVIDER_CHECKS = [
  { name: "moderation", label: "Provider's moderation" },
  { name: "editor", label: "Editor pass" },
] as const;

export type CheckName = (typeof CHECKS | typeof PROVIDER_CHECKS)[number]["name"];

export type Finding = Objection & { check: CheckName };

/** A draft's checks in the review desk's words. */
export type Verdict = { findings: (Finding & { label: string })[]; passed: string[] };

export function verdictOn(findings: Finding[]): Verdict {
  const labelOf = (check: CheckName): string =>
    [...CHECKS, ...PROVIDER_CHECKS].find(({ name }) => name === check)?.label ?? check;
  const clear = CHECKS.filter(({ name }) => findings.every(({ check }) => check !== name));
  return {
    findings: findings.map((finding) => ({ ...finding, label: labelOf(finding.check) })),
    passed: clear.map(({ passed }) => passed),
  };
}
