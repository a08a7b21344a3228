import { config } from "~/platform/config.server";
import { write } from "~/platform/db/database.server";
import { LIMITS } from "~/platform/limits";
import { counted } from "~/platform/plain-text";
import { conditionalHeaders, download, type Run, validatorsOf } from "../download.server";
import { parseKev } from "../formats/kev";
import { afterSuccess } from "../health.server";
import type { Outcome } from "../outcome";
import { readService, updateService } from "./services.server";
import { storeKevEntries, withdrawAllBut } from "./store.server";

export async function syncKev({ signal }: Run, tally: Outcome): Promise<void> {
  const state = await readService("KEV");
  const headers = conditionalHeaders(state);
  const reply = await download(config.KEV_URL, {
    headers,
    maxBytes: LIMITS.nvdPageBytes,
    allowPrivate: true,
    signal,
  });
  const now = new Date();
  if (reply.status === 304) {
    await write(updateService("KEV", afterSuccess(now)));
    return;
  }
  const { entries, unreadable, isComplete } = await parseKev(reply.body);
  tally.created += await storeKevEntries(entries, { now, isBaseline: state.succeededAt === null });
  tally.fetched += entries.length;
  if (unreadable > 0) tally.errors.push(`KEV: passed over ${counted(unreadable, "unreadable record")}`);
  await write(
    ...(isComplete ? [withdrawAllBut(entries)] : []),
    updateService("KEV", { ...afterSuccess(now), ...validatorsOf(reply) }),
  );
}
