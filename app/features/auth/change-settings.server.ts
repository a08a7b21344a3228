import type { SettingKey } from "~/features/settings/settings";
import { saveSettings } from "~/features/settings/settings.server";
import { write } from "~/platform/db/database.server";
import { type Actor, audit } from "./audit.server";

/** Stores settings in someone's name. The values may be a form's text; a bad one is refused. */
export async function changeSettings(
  changes: Partial<Record<SettingKey, unknown>>,
  actor: Actor,
): Promise<void> {
  const statements = saveSettings(changes);
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const subject = given
    .map(([key, value]) => (given.length > 2 ? key : `${key} to ${String(value)}`))
    .join(", ");
  if (given.length > 0) await write(audit(actor, "set", subject), ...statements);
}
