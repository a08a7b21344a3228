import { readConnection } from "~/features/settings/connections.server";
import { GiveUp } from "~/platform/jobs/job";
import { AI_CONNECTION } from "./connection";
import { type Provider, providerOf } from "./known-providers";

export async function readProvider(): Promise<Provider | null> {
  return providerOf(await readConnection(AI_CONNECTION));
}

export async function aiConnected(): Promise<boolean> {
  return (await readProvider()) !== null;
}

export async function requireProvider(): Promise<Provider> {
  const provider = await readProvider();
  if (!provider) throw new GiveUp("No AI provider is connected.");
  return provider;
}
