import { configure, useDatabase } from "@tests/support/database";
import { expect, it } from "vitest";
import { db, write } from "~/platform/db/database.server";
import { loadSecretKey } from "~/platform/secrets.server";
import { defineConnection } from "./connection";
import { readConnection, saveConnection, viewConnection } from "./connections.server";
import { connections } from "./tables";

useDatabase();

const service = defineConnection({
  id: "service",
  fields: { model: { label: "Model", variable: "OPENAI_MODEL" }, key: { label: "Key", isSecret: true } },
});
const save = async (form) => write(...(await saveConnection(service, form)));

it("stores a secret encrypted, never shows it again, and keeps it when its field is left empty", async () => {
  await save({ model: "small", "secret-key": " the-real-key " });
  await save({ model: "large", "secret-key": "" });
  expect(await readConnection(service)).toEqual({ model: "large", key: "the-real-key" });
  expect(JSON.stringify([await viewConnection(service), await db.select().from(connections)])).not.toContain(
    "the-real-key",
  );
});

it("lets the environment win", async () => {
  await save({ model: "from settings" });
  configure({ OPENAI_MODEL: "from the environment" });
  expect((await readConnection(service)).model).toBe("from the environment");
});

it("says so when the key has changed", async () => {
  await save({ "secret-key": "the-real-key" });
  configure({ SECRET_KEY: "a different secret key" });
  loadSecretKey();
  expect((await readConnection(service)).key).toBeUndefined();
  expect((await viewConnection(service)).isUnreadable).toBe(true);
});
