// What is derived from an invitation's terms, and from a player's own secret.
import type { Square } from "../../../platform/api/types";
import { other } from "../../../platform/words";
import { armyOf, digest, DIGITS, hashOf, openingOf } from "../commitments";
import type { Marking } from "../transcript";
import type { Standing } from "./standing";
import type { Entry, LiveSeat, LiveTerms } from "./types";

/** All the terms go in, so two pages that can read each other agree on them. */
export function derived(purpose: "id" | "topic" | "cipher" | "rematch", terms: LiveTerms): string {
  const { key, hostSigner, variant, host, clock, start } = terms;
  const times = clock ? [clock.initial, clock.increment, Number(clock.isPerMove)] : [];
  return digest(purpose, key, hostSigner, variant, host, ...times.map(String), start?.fen ?? "-");
}

export const idFor = (terms: LiveTerms): string => derived("id", terms).slice(0, DIGITS.id);

export const rematchSecret = ({ secret }: LiveSeat): string => digest("rematch", secret);

/** Of the player's next entry. It covers the opponent's entries that are new to it, too. */
export function tagOf({ secret, logs, me }: LiveSeat, { act, seen }: Omit<Entry, "tag">): string {
  const answered = logs[other(me)].slice(logs[me].at(-1)?.seen, seen);
  const content = JSON.stringify([logs[me].length, seen, act, answered]);
  return digest("tag", secret, content).slice(0, 16);
}

export function markingWith({ secret }: LiveSeat, marks: Square[]): Marking {
  return { marks, secret: digest("marks", secret).slice(0, DIGITS.secret) };
}

/** It is read back from the player's own hashes, so a backup from before the marking is enough. */
export function ownMarking(seat: LiveSeat, { hashes }: Standing): Marking | undefined {
  const own = hashes[seat.me];
  if (!own) return undefined;
  const army = armyOf(seat.terms, seat.me);
  const all = markingWith(seat, army);
  const marks = army.filter((piece) => own.includes(hashOf(seat.id, piece, openingOf(all, piece))));
  return { ...all, marks };
}
