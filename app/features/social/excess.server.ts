import { currentLength } from "./accounts.server";
import { loadMeasure } from "./length";
import type { Network } from "./networks/network";

/** Says by how much a text is too long for a network. Null if it fits. */
export async function excessIn(text: string, network: Network): Promise<string | null> {
  const rule = await currentLength(network);
  const length = (await loadMeasure(rule))(text);
  return length > rule.limit
    ? `Exceeds limit: ${network.name} counts ${length} and allows ${rule.limit}`
    : null;
}
