// What the home page loads on demand.
import { relaysForNewGame } from "../../../platform/relays/addresses";
import { pageOf } from "../store";
import { hostSeat, type NewLiveGame } from "./seats";
import { Session } from "./Session";
import { keepLive, liveSeat } from "./store";

/** Gives the page of the new game. Throws the cause. */
export async function startLiveGame(choices: NewLiveGame): Promise<string> {
  const seat = await hostSeat(choices, await relaysForNewGame());
  keepLive(seat);
  return pageOf(seat.id);
}

/** Keeps these games up to date. Returns a function that ends it. */
export function follow(ids: string[]): () => void {
  const sessions = ids.flatMap((id) => liveSeat(id) ?? []).map((seat) => Session.hold(seat));
  return () => sessions.forEach((session) => session.release());
}
