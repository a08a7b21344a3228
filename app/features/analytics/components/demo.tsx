import type { ReactElement } from "react";
import { ActionForm, SubmitButton } from "~/ui/action-form";
import { Badge } from "~/ui/badge";

export function DemoButton(): ReactElement {
  return (
    <ActionForm intent="show-demo">
      <SubmitButton variant="outline" pending="Creating...">
        Create demo data
      </SubmitButton>
    </ActionForm>
  );
}

export function DemoNotice(): ReactElement {
  return (
    <ActionForm
      intent="remove-demo"
      className="row between wrap mb-6 border-warn border-t-3 bg-raised px-4 py-3"
    >
      <p>
        <b>Every figure on this page is made up.</b> Your real ones are still being counted.
      </p>
      <SubmitButton variant="secondary" pending="Removing...">
        Remove demo data
      </SubmitButton>
    </ActionForm>
  );
}

/** Every part of the demo carries the label, so that no screenshot of it passes for real. */
export function DemoTitle({ demo, children }: { demo: boolean; children: string }): ReactElement {
  return (
    <>
      {children}{" "}
      {demo && (
        <Badge tone="warn" className="align-middle">
          Demo
        </Badge>
      )}
    </>
  );
}
