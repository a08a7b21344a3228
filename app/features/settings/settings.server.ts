import { sql } from "drizzle-orm";
import { db, type Statement } from "~/platform/db/database.server";
import { parse } from "~/platform/input";
import { type SettingKey, Settings } from "./settings";
import { settings } from "./tables";

const allSettings = db
  .select({ stored: sql<string>`json_group_object(${settings.key}, ${settings.value})` })
  .from(settings)
  .prepare();

let lastRead: { stored: string; settings: Settings } | undefined;

export async function readSettings(): Promise<Settings> {
  const [row] = await allSettings.all();
  const stored = row?.stored ?? "{}";
  // Nearly every request comes here, and parsing costs more than the query.
  if (lastRead?.stored !== stored) lastRead = { stored, settings: Settings.parse(JSON.parse(stored)) };
  return lastRead.settings;
}

/** Checks the given values, which may be a form's text, and returns the statements that store them. */
export function saveSettings(changes: Partial<Record<SettingKey, unknown>>): Statement[] {
  const checked = parse(Settings, changes);
  return Settings.keyof()
    .options.filter((key) => changes[key] !== undefined)
    .map((key) => {
      const value = String(checked[key]);
      return db
        .insert(settings)
        .values({ key, value })
        .onConflictDoUpdate({ target: settings.key, set: { value } });
    });
}
