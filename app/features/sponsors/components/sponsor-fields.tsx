import type { ReactElement } from "react";
import { TextArea, TextField } from "~/ui/fields";
import type { Sponsor } from "../tables";

export function SponsorFields({ sponsor }: { sponsor?: Sponsor }): ReactElement {
  return (
    <>
      <TextField
        name="name"
        label="Name"
        hint="Readers see it above the slot."
        defaultValue={sponsor?.name}
        required
      />
      <TextField
        name="email"
        label="Contact email (optional)"
        type="email"
        defaultValue={sponsor?.email ?? ""}
      />
      <TextArea name="notes" label="Notes (optional)" rows={3} defaultValue={sponsor?.notes ?? ""} />
    </>
  );
}
