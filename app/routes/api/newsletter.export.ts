import { loader as underSubscribers } from "./newsletter.subscribers.export";

// The same call at a shorter address.
export const loader = underSubscribers;
export const action = loader;
