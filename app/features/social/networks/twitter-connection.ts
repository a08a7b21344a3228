import { readKeys } from "../accounts.server";
import { twitter } from "./twitter.server";

export async function isTwitterConnected(): Promise<boolean> {
  return (await readKeys(twitter)) !== null;
}
