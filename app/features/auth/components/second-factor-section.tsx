import type { ReactElement } from "react";
import { renderSVG } from "uqr";
import { counted } from "~/platform/plain-text";
import { ActionForm, SubmitButton } from "~/ui/action-form";
import { Badge } from "~/ui/badge";
import { TextField } from "~/ui/fields";
import { Section } from "~/ui/section";
import type { SecondFactor } from "../second-factor.server";
import { CurrentPasswordField } from "./password-section";

function Pairing({ secret, uri }: { secret: string; uri: string }): ReactElement {
  const picture = `data:image/svg+xml,${encodeURIComponent(renderSVG(uri, { border: 4 }))}`;
  return (
    <ActionForm intent="finish-pairing" className="stack max-w-sm">
      <p>
        Scan this with an authenticator app,{" "}
        <a className="link" href={uri}>
          open it on this phone
        </a>
        , or type the key.
      </p>
      <img src={picture} alt="QR code for your authenticator app" width={208} height={208} />
      <code className="mono break-all">{secret}</code>
      <TextField
        name="code"
        label="Code from the app"
        inputMode="numeric"
        autoComplete="one-time-code"
        required
      />
      <CurrentPasswordField />
      <SubmitButton pending="Checking...">Turn on</SubmitButton>
    </ActionForm>
  );
}

function RecoveryCodes({ codes }: { codes: string[] }): ReactElement {
  return (
    <div className="slip stack mb-4" role="status">
      <p>
        <b>Save these recovery codes now.</b> Each signs you in once without your phone. They are not shown
        again.
      </p>
      <ul className="mono grid gap-1 sm:grid-cols-2" aria-label="Recovery codes">
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
    </div>
  );
}

export function SecondFactorSection({
  factor,
  codes,
}: {
  factor: SecondFactor;
  codes?: string[];
}): ReactElement {
  const status = factor.state === "on" ? <Badge tone="ok">On</Badge> : <Badge variant="outline">Off</Badge>;
  return (
    <Section title="Two-step sign-in" actions={status}>
      {codes && <RecoveryCodes codes={codes} />}
      {factor.state === "pairing" && <Pairing {...factor} />}
      {factor.state === "off" && (
        <ActionForm intent="start-pairing" className="stack max-w-sm">
          <p>Asks for a code from an authenticator app as well as your password.</p>
          <SubmitButton variant="outline">Set up two-step sign-in</SubmitButton>
        </ActionForm>
      )}
      {factor.state === "on" && (
        <ActionForm intent="turn-off-second-factor" className="stack max-w-sm">
          <p>
            {counted(factor.recoveryCodesLeft, "recovery code")} left. Turn it off and on again for new ones.
          </p>
          <CurrentPasswordField />
          <SubmitButton variant="destructive">Turn off</SubmitButton>
        </ActionForm>
      )}
    </Section>
  );
}
