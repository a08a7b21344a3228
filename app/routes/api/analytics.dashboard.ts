import { DashboardQuery, readDashboard } from "~/features/analytics/dashboard.server";
import { api } from "~/features/auth/api.server";
import { readQuery } from "~/platform/web/body.server";

export const loader = api({ GET: ({ request }) => readDashboard(readQuery(request, DashboardQuery)) });
export const action = loader;
