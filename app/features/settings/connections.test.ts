import { configure, useDatabase } from "@tests/support/database";
import { describe, expect, it } from "vitest";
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

describe("a change of address", () => {
  const hosted = defineConnection({
    id: "hosted",
    fields: {
      url: { label: "Server", variable: "MASTODON_URL", isAddress: true },
      key: { label: "Key", variable: "MASTODON_TOKEN", isSecret: true },
    },
  });
  const move = async (form) => write(...(await saveConnection(hosted, form)));
  const [OLD, NEW] = ["https://old.example", "https://new.example"];

  it.each([
    [OLD, NEW],
    [OLD, ""],
    ["", NEW],
    [OLD, "http://old.example"],
  ])("from '%s' to '%s' needs the secret typed again", async (from, url) => {
    await move({ url: from, "secret-key": "the-old-key" });
    await expect(move({ url, "secret-key": " " })).rejects.toMatchObject({
      fields: { "secret-key": expect.stringContaining("Enter “Key” again") },
    });
    expect(await readConnection(hosted)).toEqual({ url: from || undefined, key: "the-old-key" });
    await move({ url, "secret-key": "the-new-key" });
    await move({ url });
    expect(await readConnection(hosted)).toEqual({ url: url || undefined, key: "the-new-key" });
  });

  it("needs nothing where no secret is saved", async () => {
    await move({ url: OLD });
    await move({ url: NEW });
    expect((await readConnection(hosted)).url).toBe(NEW);
  });

  it("cannot send the environment's secret elsewhere", async () => {
    configure({ MASTODON_TOKEN: "from-the-environment" });
    await expect(move({ url: NEW, "secret-key": "a-guess" })).rejects.toMatchObject({
      fields: { url: expect.stringContaining("Set MASTODON_URL") },
    });
  });

  it("is not seen in a field that the environment has disabled", async () => {
    await move({ url: OLD, "secret-key": "the-old-key" });
    configure({ MASTODON_URL: OLD });
    await move({});
    expect(await readConnection(hosted)).toEqual({ url: OLD, key: "the-old-key" });
  });
});
