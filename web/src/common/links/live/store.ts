// The live seats that this browser holds. The home page needs only this file, which loads no relay code.
import { keys } from "../../../platform/storage/keys";
import { storedIn } from "../../../platform/storage/storage";
import type { LiveSeat, LiveTerms } from "./types";

export const DAY_MS = 24 * 60 * 60 * 1000;
/** Relays limit the subscriptions of one connection. */
const MOST_FOLLOWED = 10;

/** How long relays are asked to keep a packet. */
export function lifeOf({ clock }: LiveTerms): number {
  return (clock && clock.initial < DAY_MS ? 2 : 30) * DAY_MS;
}

export function liveSeat(id: string): LiveSeat | undefined {
  return keys.liveSeat(id).get();
}

export function liveSeats(): LiveSeat[] {
  return storedIn(keys.liveSeat).flatMap((key) => key.get() ?? []);
}

export function keepLive(seat: LiveSeat): void {
  keys.liveSeat(seat.id).set(seat);
}

export function changeLive(id: string, change: Partial<LiveSeat>): void {
  keys.liveSeat(id).update((seat) => seat && { ...seat, ...change });
}

/** Those that may have news. A finished game may yet bring marks, a message or a rematch. */
export function idsToFollow(now: number): string[] {
  const mayHaveNews = ({ terms, summary, updated, isByHand, isTaken }: LiveSeat): boolean =>
    !isByHand &&
    !isTaken &&
    now - updated < (summary.stage === "over" ? DAY_MS : 2 * lifeOf(terms));
  return liveSeats()
    .filter(mayHaveNews)
    .sort(
      (a, b) =>
        Number(a.summary.stage === "over") - Number(b.summary.stage === "over") ||
        b.updated - a.updated,
    )
    .slice(0, MOST_FOLLOWED)
    .map(({ id }) => id);
}
