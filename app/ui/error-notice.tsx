import { isRouteErrorResponse, useRouteError } from "@remix-run/react";
import type { ReactElement } from "react";

/** What an error boundary shows: the cause if it is the sender's to know, and a way on. */
export function ErrorAlert({ title, home }: { title: string; home: string }): ReactElement {
  const error = useRouteError();
  const isRefusal = isRouteErrorResponse(error) && error.status < 500 && typeof error.data === "string";
  return (
    <div className="mx-auto grid max-w-2xl gap-4 py-16">
      <div className="alert stack" role="alert">
        <h1 className="text-title">{title}</h1>
        <p>
          {isRefusal
            ? error.data
            : "The server could not be reached, or it failed. Reload the page to try again."}
        </p>
      </div>
      <a className="link" href={home}>
        Back to the start
      </a>
    </div>
  );
}

/** For a boundary that has no layout around it. */
export function ErrorNotice({ home }: { home: string }): ReactElement {
  return (
    <main className="page">
      <ErrorAlert title="This page could not be shown" home={home} />
    </main>
  );
}
