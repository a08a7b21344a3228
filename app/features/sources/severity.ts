export type SeverityBand = "CRITICAL" | "HIGH" | "MEDIUM" | "LOW" | "Unscored";

/** A record without a score is not a harmless one, so it never falls into LOW. */
export function severityBand(severity: number | null): SeverityBand {
  if (severity === null) return "Unscored";
  if (severity >= 9) return "CRITICAL";
  if (severity >= 7) return "HIGH";
  if (severity >= 4) return "MEDIUM";
  return "LOW";
}

/** "9.8 CRITICAL", or "Unscored". */
export function severityLabel(severity: number | null): string {
  return severity === null ? "Unscored" : `${severity.toFixed(1)} ${severityBand(severity)}`;
}
