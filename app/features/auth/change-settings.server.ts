import { Settings } from "~/features/settings/settings";
import { readSettings, saveSettings } from "~/features/settings/settings.server";
import { write } from "~/platform/db/database.server";
import { parse } from "~/platform/input";
import { type Actor, audit } from "./audit.server";

/** Stores settings in someone's name. `changes` may be a whole form; a bad value refuses all of it. */
export async function changeSettings(changes: Record<string, unknown>, actor: Actor): Promise<void> {
  const [before, after] = [await readSettings(), parse(Settings, changes)];
  const changed = Settings.keyof().options.filter(
    (key) => changes[key] !== undefined && before[key] !== after[key],
  );
  const logLines = changed.map((key) => audit(actor, "set", `${key} to "${after[key]}"`));
  await write(...logLines, ...saveSettings(changes));
}
