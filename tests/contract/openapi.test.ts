import { expect, it } from "vitest";
import { openApiDocument } from "./description/openapi";

it("keeps docs/openapi.json current (to write it again: npx vitest run tests/contract/openapi -u)", async () => {
  await expect(openApiDocument()).toMatchFileSnapshot("../../docs/openapi.json");
});
