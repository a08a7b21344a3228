import { z } from "zod";
import { OptionalLine, thoseThatFit } from "./lenient";

/** A record can list tens of thousands of versions, and the first few name the product. */
function firstFew<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .preprocess((list) => (Array.isArray(list) ? list.slice(0, 3) : []), thoseThatFit(item))
    .default([]);
}

export const Affected = firstFew(
  z.object({ affectedData: firstFew(z.object({ vendor: OptionalLine, product: OptionalLine })) }),
);

const CpeMatch = z.object({ vulnerable: z.literal(true), criteria: z.string() });
export const Configurations = firstFew(
  z.object({ nodes: firstFew(z.object({ cpeMatch: firstFew(CpeMatch) })) }),
);

type Listings = { affected: z.infer<typeof Affected>; configurations: z.infer<typeof Configurations> };

function meaningful(name: string | null | undefined): string | null {
  return name && !/^(n\/a|unknown|unspecified|[*-])$/i.test(name) ? name : null;
}

/** CPE names are in lower case: "exchange_server" takes the description's spelling where it has one. */
function spell(cpeName: string | undefined, description: string): string | null {
  const name = meaningful(cpeName?.replaceAll("\\", "").replaceAll("_", " "));
  if (!name) return null;
  const at = description.toLowerCase().indexOf(name);
  const written = at < 0 ? "" : description.slice(at, at + name.length);
  return written.toLowerCase() === name
    ? written
    : name.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

/** As the reporter names them, or else from the first vulnerable configuration. */
export function productOf(
  { affected, configurations }: Listings,
  description: string,
): { vendor: string | null; product: string | null } {
  const reported = affected[0]?.affectedData[0];
  const product = meaningful(reported?.product);
  if (product) return { vendor: meaningful(reported?.vendor), product };
  const [match] = configurations.flatMap(({ nodes }) => nodes).flatMap(({ cpeMatch }) => cpeMatch);
  const [, , , cpeVendor, cpeProduct] = match?.criteria.split(/(?<!\\):/) ?? [];
  return { vendor: spell(cpeVendor, description), product: spell(cpeProduct, description) };
}
