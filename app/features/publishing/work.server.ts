import type { Work } from "~/platform/jobs/job";
import { publishDuePosts } from "./queue/publish-due.server";

export const work: Work = { chores: [publishDuePosts] };
