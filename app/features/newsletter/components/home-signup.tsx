import { useActionData } from "@remix-run/react";
import type { ReactElement } from "react";
import { ActionForm, SubmitButton } from "~/ui/action-form";
import { TextField } from "~/ui/fields";
import { useFormState } from "~/ui/form-state";
import type { Subscribed } from "../subscribe.server";

function Outcome(): ReactElement | null {
  const subscribed = useActionData<{ subscribed?: Subscribed }>()?.subscribed;
  const { refusal } = useFormState();
  if (refusal && !refusal.fields.email) return <p className="field-error">{refusal.error}</p>;
  if (!subscribed) return null;
  if (subscribed.alreadySubscribed) return <p>You are already subscribed.</p>;
  return (
    <>
      <p className="ok font-bold">Welcome to the chaos!</p>
      <p>Check your spam folder for confirmation.</p>
      {subscribed.awaitingMail && (
        <p className="meta">
          This paper sends no mail yet. We have kept your address, and will ask you to confirm it when it
          does.
        </p>
      )}
    </>
  );
}

export function HomeSignup(): ReactElement {
  return (
    <ActionForm intent="subscribe" formId="newsletter" className="coupon stack" resetOnSuccess>
      <p className="label ok">Weekly newsletter</p>
      <h2>Stay Insecure!</h2>
      <p className="excerpt">Give us your email address. Everyone else has it.</p>
      <input type="hidden" name="source" value="home_page" />
      <TextField
        name="email"
        label="Email"
        type="email"
        placeholder="you@example.com"
        autoComplete="email"
        required
      />
      <SubmitButton pending="Subscribing...">Subscribe to Chaos</SubmitButton>
      <div role="status">
        <Outcome />
      </div>
    </ActionForm>
  );
}
