import { db } from "~/platform/db/database.server";
import { type Listing, listings } from "../tables";

export type Community = { forums: Listing[]; amas: Listing[] };

/** Forums in the order they were added. AMAs still to come, soonest first, and then the past ones. */
export async function readCommunity(today: string): Promise<Community> {
  const rows = await db.select().from(listings).orderBy(listings.day, listings.id);
  const amas = rows.filter(({ kind }) => kind === "ama");
  const isPast = ({ day }: Listing): boolean => day !== null && day < today;
  return {
    forums: rows.filter(({ kind }) => kind === "forum"),
    amas: [...amas.filter((ama) => !isPast(ama)), ...amas.filter(isPast).reverse()],
  };
}
