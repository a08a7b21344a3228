import { afterAll, beforeEach } from "vitest";
import { startFakeOpenAi } from "../fakes/openai";
import { configure } from "./database";

/** A provider's fake, fresh and connected for each test of this file or suite. Call it after `useDatabase`. */
export async function useFakeModel(settings: Record<string, string> = {}) {
  const model = await startFakeOpenAi();
  afterAll(() => model.close());
  beforeEach(() => {
    model.reset();
    configure({ ...model.env, ...settings });
  });
  return model;
}
