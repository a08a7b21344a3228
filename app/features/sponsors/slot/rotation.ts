import { addDays, DAY } from "~/platform/time";

export type Booking = { id: number; firstDay: string; lastDay: string };

/** The campaigns that run on a day take the slot in turn, a whole day each. */
export function slotHolder<Booked extends Booking>(bookings: Booked[], day: string): Booked | undefined {
  const running = bookings
    .filter(({ firstDay, lastDay }) => firstDay <= day && day <= lastDay)
    .sort((a, b) => a.id - b.id);
  return running[(Date.parse(day) / DAY) % running.length];
}

/** How many days a campaign has from `today` on, and on how many of those it holds the slot. */
export function turnsLeft(own: Booking, bookings: Booking[], today: string): { days: number; turns: number } {
  const left = { days: 0, turns: 0 };
  for (let day = own.firstDay > today ? own.firstDay : today; day <= own.lastDay; day = addDays(day, 1)) {
    left.days++;
    if (slotHolder(bookings, day)?.id === own.id) left.turns++;
  }
  return left;
}

export type CampaignState = "showing" | "waiting" | "upcoming" | "paused" | "ended";

export function stateOf(
  own: Booking & { isPaused: boolean },
  bookings: Booking[],
  today: string,
): CampaignState {
  if (own.lastDay < today) return "ended";
  if (own.isPaused) return "paused";
  if (own.firstDay > today) return "upcoming";
  return slotHolder(bookings, today)?.id === own.id ? "showing" : "waiting";
}
