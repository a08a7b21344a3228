import type { Work } from "~/platform/jobs/job";

const parts = Object.values(
  import.meta.glob<Work>("./features/*/work.server.ts", { eager: true, import: "work" }),
);

export const WORK: Required<Work> = {
  jobs: parts.flatMap((part) => part.jobs ?? []),
  recurring: parts.flatMap((part) => part.recurring ?? []),
  chores: parts.flatMap((part) => part.chores ?? []),
  onStop: parts.flatMap((part) => part.onStop ?? []),
};
