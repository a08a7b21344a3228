import { loader as underSubscribers } from "./newsletter.subscribers.import";

// The same call at a shorter address.
export const loader = underSubscribers;
export const action = loader;
