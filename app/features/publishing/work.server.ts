import type { Work } from "~/platform/jobs/job";
import { watchTheWire } from "./autopilot/watch.server";
import { publishDuePosts } from "./queue/publish-due.server";

export const work: Work = { chores: [publishDuePosts, watchTheWire] };
