import { z } from "zod";
import { api } from "~/features/auth/api.server";
import { movePost, removePost } from "~/features/publishing/queue/change-queue.server";
import { Id, parse } from "~/platform/input";
import { readJson } from "~/platform/web/body.server";

const Move = z.object({
  scheduledFor: z.iso.datetime({
    offset: true,
    error: "scheduledFor must be a time like 2026-03-10T14:05:00Z",
  }),
});

export const loader = api({
  async PUT({ request, params, admin }) {
    const { scheduledFor } = await readJson(request, Move);
    return movePost(parse(Id, params.id), new Date(scheduledFor), admin);
  },
  async DELETE({ params, admin }) {
    await removePost(parse(Id, params.id), admin);
    return { removed: 1 };
  },
});
export const action = loader;
