import type { ConnectionDefinition } from "~/features/settings/connection";
import { forgetConnection, saveConnection } from "~/features/settings/connections.server";
import { type Statement, write } from "~/platform/db/database.server";
import { found } from "~/platform/refusal";
import { type Done, done } from "~/platform/web/flash.server";
import { audit } from "./audit.server";
import type { AdminFormArgs } from "./guards.server";

type Forms = Record<"save-connection" | "forget-connection", (args: AdminFormArgs) => Promise<Done>>;

/** Two of a ConnectionCard's three forms. `onSave` gives what else happens in the batch that saves one. */
export function connectionForms(
  definitions: ConnectionDefinition[],
  onSave: (id: string) => Statement[] = () => [],
): Forms {
  const chosen = (id: unknown): ConnectionDefinition =>
    found(
      definitions.find((each) => each.id === id),
      "Connection",
    );
  return {
    "save-connection": async ({ form, admin }) => {
      const definition = chosen(form.id);
      const saving = await saveConnection(definition, form);
      await write(audit(admin, "changed the connection", definition.id), ...saving, ...onSave(definition.id));
      return done("Connection saved", { description: "Test shows whether it works." });
    },
    "forget-connection": async ({ form, admin }) => {
      const definition = chosen(form.id);
      await write(audit(admin, "removed the connection", definition.id), forgetConnection(definition));
      return done("Connection removed");
    },
  };
}
