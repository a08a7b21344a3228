import type { ReactElement } from "react";
import { ActionForm, SubmitButton } from "~/ui/action-form";
import { TextField } from "~/ui/fields";
import { Section } from "~/ui/section";

export function CurrentPasswordField(): ReactElement {
  return (
    <TextField
      name="currentPassword"
      label="Current password"
      type="password"
      autoComplete="current-password"
      required
    />
  );
}

export function PasswordSection(): ReactElement {
  return (
    <Section title="Password">
      <ActionForm intent="change-password" className="stack max-w-sm" resetOnSuccess>
        <CurrentPasswordField />
        <TextField
          name="password"
          label="New password"
          type="password"
          autoComplete="new-password"
          minLength={10}
          hint="At least 10 characters. Your other sessions end."
          required
        />
        <SubmitButton pending="Changing...">Change password</SubmitButton>
      </ActionForm>
    </Section>
  );
}
