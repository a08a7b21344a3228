import { redirect } from "@remix-run/node";
import { adminAction, adminLoader } from "~/features/auth/guards.server";
import { signOut } from "~/features/auth/sessions.server";

export const loader = adminLoader(async () => redirect("/admin"));

export const action = adminAction({
  "sign-out": async ({ admin }) =>
    redirect("/admin/login", { status: 303, headers: { "Set-Cookie": await signOut(admin) } }),
});
