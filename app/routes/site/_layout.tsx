import { Outlet, useLocation, useNavigation } from "@remix-run/react";
import { type ReactElement, useEffect, useRef } from "react";
import { Loading } from "~/features/articles/reader/frame/loading";
import { SiteFooter } from "~/features/articles/reader/frame/site-footer";
import { SiteHeader } from "~/features/articles/reader/frame/site-header";
import { Analytics } from "~/features/articles/reader/tracking/analytics";
import { readerHeaders } from "~/platform/web/headers";
import { Toaster } from "~/ui/toaster";
import { usePageToast } from "~/ui/use-page-refusal";

export const headers = readerHeaders;

/** By the first part of the path that is on its way. */
const WAITS: Record<string, string> = { article: "Loading article...", archive: "Loading archive..." };

export default function ReaderLayout(): ReactElement {
  const { pathname } = useLocation();
  const coming = useNavigation().location?.pathname ?? pathname;
  const wait = coming !== pathname && WAITS[coming.split("/")[1] ?? ""];
  const toast = usePageToast();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(pathname);

  // A keyboard starts each new page from its content, as it would after a full load.
  useEffect(() => {
    if (shownPath.current !== pathname) main.current?.focus({ preventScroll: true });
    shownPath.current = pathname;
  }, [pathname]);

  return (
    <div className="flex min-h-dvh flex-col">
      <SiteHeader />
      <main ref={main} id="main" tabIndex={-1} className="page w-full flex-1">
        {wait && (
          <div className="veil">
            <Loading>{wait}</Loading>
          </div>
        )}
        <Outlet />
      </main>
      <SiteFooter />
      <Analytics />
      <Toaster toast={toast} />
    </div>
  );
}
