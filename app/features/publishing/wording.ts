import { MINUTE } from "~/platform/time";

/** "1 post", "2 posts". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** Real time, which a clock change does not stretch: "26h 5m". */
export function timeRemaining(at: number, now: number): string {
  const minutes = Math.max(0, Math.ceil((at - now) / MINUTE));
  return `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}
