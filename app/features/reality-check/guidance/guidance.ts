import type { Analysis, Playbook } from "../reality-check";

/** Advice that holds for every story of its kind, so it claims nothing about any one of them. */
export type Guidance = Analysis & {
  /** Completes "general guidance on …". */
  topic: string;
  playbook?: Playbook;
};
