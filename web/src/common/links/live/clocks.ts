// With no referee, each page keeps both clocks by its own reckoning.
import type { Color } from "../../../platform/api/types";
import { haveBothMoved, UNTIMED_PLIES, type Standing } from "./standing";
import type { LiveSeat, Timing } from "./types";

/** For a move's way there and its answer's way back. */
export const ALLOWANCE_MS = 2000;
/** How far apart two devices' clocks are taken to be, until a packet shows that they are closer. */
const WIDEST_LAG_MS = 60_000;

/** Of the time since then: how long the page was not running, and how long it ran with no relay. */
export type Absence = (since: number) => { asleep: number; offline: number };

export function newTiming(now: number): Timing {
  return { turn: "", began: now, lag: WIDEST_LAG_MS, observed: {} };
}

/** Milliseconds left to a side, when the present turn has lasted this long. Once out, it stays out. */
export function timeLeft(
  { terms: { clock }, me, timing }: LiveSeat,
  standing: Standing,
  color: Color,
  elapsed: number,
): number {
  if (!clock) return Infinity;
  let left = clock.initial;
  for (const { by, index, took } of standing.moves.slice(UNTIMED_PLIES)) {
    if (by !== color) continue;
    left -= (by === me ? undefined : timing.observed[index]) ?? took;
    if (left <= 0) return -ALLOWANCE_MS;
    left = clock.isPerMove ? clock.initial : left + clock.increment;
  }
  return standing.turn === color && haveBothMoved(standing) ? left - elapsed : left;
}

/** While no relay answers, the opponent's move may be on its way, so that time is not theirs. */
export function turnTime(
  seat: LiveSeat,
  { turn }: Standing,
  now: number,
  absence: Absence,
): number {
  const { began, stopped } = seat.timing;
  const excused = turn === seat.me || stopped ? 0 : absence(began).offline;
  return Math.max(0, (stopped ?? now) - began - excused);
}

/** Starts the clock of a turn that has begun. A move that came by hand was not waited for. */
export function timingFor(
  { timing, me }: LiveSeat,
  { began: place, moves }: Standing,
  now: number,
  absence: Absence | undefined,
): Timing {
  const turn = place ? place.by + place.index : "";
  if (turn === timing.turn) return timing;
  const [mine, theirs] = moves.slice(-2);
  const isAnswer = mine?.by === me && me + mine.index === timing.turn;
  if (!absence || !isAnswer || !theirs || theirs.by + theirs.index !== turn)
    return { ...timing, turn, began: now };
  const { asleep, offline } = absence(timing.began);
  const watched = now - timing.began - asleep - offline - ALLOWANCE_MS;
  // As on a server, a player's clock runs while their own page sleeps.
  const overslept = absence(Math.max(timing.began, theirs.at + timing.lag)).asleep;
  const observed = {
    ...timing.observed,
    ...(watched > theirs.took && { [theirs.index]: watched }),
  };
  return { ...timing, turn, began: now - overslept, observed };
}
