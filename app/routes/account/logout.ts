import { redirect } from "@remix-run/node";
import { signOut } from "~/features/auth/sessions.server";
import { readerAction, readerLoader } from "~/platform/web/page-handlers.server";

export const loader = readerLoader(async () => redirect("/admin"));

export const action = readerAction({
  "sign-out": async ({ request }) => {
    throw redirect("/admin/login", { status: 303, headers: { "Set-Cookie": await signOut(request) } });
  },
});
