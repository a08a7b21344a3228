import { WebUrl } from "~/platform/input";

/** People paste the address of their profile, of which only the server is wanted. */
export const ServerAddress = WebUrl.transform((url) => new URL(url).origin);
