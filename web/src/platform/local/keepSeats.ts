import { keys } from "../storage/keys";
import type { Holdings } from "../storage/seats";

let known: Holdings = [];

/**
 * A browser that clears the games clears their seats too, and a game that this tab puts back could
 * then only be watched. With no server, nothing else takes a seat away.
 */
export function keepSeats(): void {
  const held = new Map(keys.seats.get());
  const lost = known.filter(([id]) => !held.has(id));
  known = [...lost, ...held];
  if (lost.length > 0) keys.seats.set(known);
}
