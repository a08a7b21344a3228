import type { ReactElement } from "react";
import { ActionForm, SubmitButton } from "~/ui/action-form";
import { SelectField, TextArea, TextField } from "~/ui/fields";
import { useFormState } from "~/ui/form-state";
import { ANSWER_FIELD, QUESTION, TRAP_FIELD } from "./bot-check";
import { AD_TYPES, DEFAULT_AD_TYPE, PARTNERSHIP_LIMITS } from "./partnership";

const AD_OPTIONS = Object.entries(AD_TYPES).map(([value, { label }]) => ({ value, label }));

function BotCheck(): ReactElement {
  const { refusal } = useFormState();
  const isAsked = refusal && (ANSWER_FIELD in refusal.fields || ANSWER_FIELD in refusal.values);
  return (
    <>
      <div hidden>
        <TextField name={TRAP_FIELD} label="Leave this empty" autoComplete="off" />
      </div>
      {isAsked && <TextField name={ANSWER_FIELD} label={QUESTION} autoComplete="off" required />}
    </>
  );
}

export function PartnershipForm(): ReactElement {
  return (
    <ActionForm
      intent="partnership"
      formId="partnership"
      className="slip stack"
      aria-label="Partnership request"
      resetOnSuccess
    >
      <h2>Request a Partnership</h2>
      <TextField
        name="company"
        label="Company name"
        autoComplete="organization"
        maxLength={PARTNERSHIP_LIMITS.company}
        required
      />
      <TextField name="email" label="Contact email" type="email" autoComplete="email" required />
      <SelectField
        name="adType"
        label="Advertising type"
        options={AD_OPTIONS}
        defaultValue={DEFAULT_AD_TYPE}
      />
      <TextArea name="message" label="Message" hint="What you make, who it is for, and when." required />
      <BotCheck />
      <SubmitButton pending="Sending...">Send Partnership Request</SubmitButton>
    </ActionForm>
  );
}
