import type { ReactElement, ReactNode } from "react";
import { ActionForm, SubmitButton } from "~/ui/action-form";

type MailNoticeProps = { reason: string; canResume: boolean; children?: ReactNode };

/** Posts `resume`. */
export function MailNotice({ reason, canResume, children }: MailNoticeProps): ReactElement {
  return (
    <div className="alert row between wrap">
      <p className="min-w-0 flex-1 basis-64">
        <b>Mail is waiting.</b> {reason.replace(/\.?$/, ".")} {children}
      </p>
      {canResume && (
        <ActionForm intent="resume">
          <SubmitButton variant="outline" size="sm">
            Try again now
          </SubmitButton>
        </ActionForm>
      )}
    </div>
  );
}
