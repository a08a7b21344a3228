import type { ReactElement } from "react";
import { ActionForm, SubmitButton } from "~/ui/action-form";
import { SelectField, TextField } from "~/ui/fields";

const KINDS = [
  { value: "revenue", label: "Revenue" },
  { value: "cost", label: "Cost" },
];
const COMMON_SOURCES = ["stickers", "donations", "affiliates", "newsletter", "hosting", "writing"];

export function EntryForm({ today }: { today: string }): ReactElement {
  return (
    <ActionForm
      intent="add"
      formId="add"
      className="slip stack"
      aria-label="Add an entry"
      noValidate
      resetOnSuccess
    >
      <h2>Add an entry</h2>
      <SelectField name="kind" label="Kind" options={KINDS} />
      <TextField
        name="amount"
        label="Amount"
        hint="In dollars, like $1,200.50 or 1200,50."
        inputMode="decimal"
        autoComplete="off"
        required
      />
      <TextField
        name="source"
        label="Source"
        hint="Stickers, hosting or anything else."
        list="sources"
        required
      />
      <datalist id="sources">
        {COMMON_SOURCES.map((source) => (
          <option key={source} value={source} />
        ))}
      </datalist>
      <TextField name="day" label="Date" type="date" defaultValue={today} required />
      <TextField name="note" label="Note (optional)" />
      <SubmitButton pending="Adding...">Add entry</SubmitButton>
    </ActionForm>
  );
}
