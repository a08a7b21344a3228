import { createHash } from "node:crypto";
import { Correction } from "~/features/reality-check/correction";
import type { RealityCheck } from "~/features/reality-check/reality-check";
import { parse } from "~/platform/input";
import { plainText } from "~/platform/plain-text";
import type { EditorValues } from "./editor-values";

const WORDING = ["summary", "impact", "securityLessons", "preventionMeasures"] as const;
const FIELDS = [...WORDING, "stickerCandidate", "stickerTags"] as const;

type CheckFields = Pick<EditorValues, (typeof FIELDS)[number]>;

export function checkFields(check: RealityCheck): CheckFields {
  return {
    summary: check.summary,
    impact: check.impact,
    securityLessons: check.securityLessons.join("\n"),
    preventionMeasures: check.preventionMeasures,
    stickerCandidate: check.stickerCandidate ? "true" : "",
    stickerTags: check.stickerTags.join(", "),
  };
}

export function digestOf(fields: CheckFields): string {
  const texts = FIELDS.map((name) => plainText(fields[name]));
  return createHash("sha256").update(JSON.stringify(texts)).digest("base64url");
}

/**
 * Nothing unless the editor changed a field, so that fixing a typo in the story does not credit them
 * with the analysis. A field left empty keeps its present words.
 */
export function correctionFrom(values: EditorValues, present: RealityCheck): Correction | undefined {
  if (digestOf(values) === values.checkDigest) return undefined;
  return parse(Correction, {
    ...Object.fromEntries(WORDING.map((name) => [name, values[name].trim() || present[name]])),
    stickerCandidate: values.stickerCandidate === "true",
    stickerTags: values.stickerTags,
  });
}
