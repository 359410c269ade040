// The seats that this browser holds. All of its tabs share them.
import type { Color, Summary, Variant } from "../../platform/api/types";
import { keys } from "../../platform/storage/keys";
import { storedIn, useStorage, useStored } from "../../platform/storage/storage";
import { DIGITS, randomHex } from "./commitments";
import { decode, firstDifference } from "./format";
import { startOf } from "./publicRecord";
import { asSent, guestSeat, idOf, newSeat, withLink, type Seat, type Step } from "./seat";
import { Foul, type Transcript } from "./transcript";

export const pageOf = (id: string): string => `/link#game=${id}`;

export function storedSeat(id: string): Seat | undefined {
  return keys.linkSeat(id).get();
}

export function useSeat(id: string): Seat | undefined {
  return useStored(keys.linkSeat(id))[0];
}

/** The newest first. They have no index, which a restored backup would leave incomplete. */
function storedSeats(): Seat[] {
  return storedIn(keys.linkSeat)
    .flatMap((key) => key.get() ?? [])
    .sort((a, b) => b.created - a.created);
}

export function useSeats(): Seat[] {
  useStorage();
  return storedSeats();
}

/** A restored backup may have left two versions of a game. */
export function seatFor(link: Transcript): Seat | undefined {
  const seats = storedSeats().filter(({ game }) => game.id === link.id);
  return seats.find(({ game }) => firstDifference(link, game) < 0) ?? seats[0];
}

/** The link in a pasted text that takes this seat further, or else any game. Throws a Refusal. */
export function linkIn(text: string, id?: string): Transcript {
  return decode(text, (link) => {
    const seat = id ? storedSeat(id) : seatFor(link);
    return !seat || (seat.game.id === link.id && link.turns.length > seat.game.turns.length);
  });
}

export function keep(seat: Seat): void {
  keys.linkSeat(idOf(seat)).set(seat);
}

/** False where the browser has refused to store it, so that it will go with the page. */
export function isSafe(id: string): boolean {
  return keys.linkSeat(id).isSafe() && keys.liveSeat(id).isSafe();
}

export function forget(id: string): void {
  keys.linkSeat(id).remove();
  keys.liveSeat(id).remove();
  keys.linkBoard(id).remove();
}

export function keepBoard(id: string, { size, pieces }: Summary["board"]): void {
  const placed = pieces.map(({ square, color, type, facing }) => ({ square, color, type, facing }));
  keys.linkBoard(id).set({ size, pieces: placed });
}

export function storedBoard(id: string): Summary["board"] {
  return keys.linkBoard(id).get() ?? { size: 8, pieces: [] };
}

const isStored = (seat: Seat): boolean =>
  JSON.stringify(storedSeat(idOf(seat))) === JSON.stringify(seat);

export interface NewLinkGame {
  variant: Variant;
  color: Color | "random";
  fen?: string;
  shuffle?: boolean;
}

/** Throws a Refusal of its start. */
export async function termsOf({
  variant,
  color,
  fen,
  shuffle,
}: NewLinkGame): Promise<Pick<Transcript, "variant" | "host" | "start">> {
  const drawn = Math.random() < 0.5 ? "white" : "black";
  return {
    variant,
    host: color === "random" ? drawn : color,
    start: await startOf(variant, fen, shuffle),
  };
}

/** Gives the page of the new game. Throws a Refusal of its start. */
export async function startLinkGame(choices: NewLinkGame): Promise<string> {
  const id = randomHex(DIGITS.id);
  keep(await newSeat({ id, ...(await termsOf(choices)) }));
  return pageOf(id);
}

/**
 * If another tab or tap changes the seat meanwhile, the step is taken again from there. Gives whether
 * it changed anything.
 */
export async function changeSeat(id: string, step: Step): Promise<boolean> {
  const before = storedSeat(id);
  if (!before) return false;
  const after = await step(before);
  if (!isStored(before)) return changeSeat(id, step);
  keep(after);
  return JSON.stringify(after) !== JSON.stringify(before);
}

/** Fixes the turn that the player sees, and gives the game for its link. */
export function seal(shown: Seat): Transcript | undefined {
  if (!isStored(shown)) return undefined;
  const sent = asSent(shown);
  keep(sent);
  return sent.game;
}

/** For a link that went nowhere after all. */
export function unseal(shown: Seat): void {
  if (isStored(asSent(shown))) keep(shown);
}

export async function acceptInvitation(invitation: Transcript): Promise<void> {
  const seat = await guestSeat(invitation);
  if (!storedSeat(invitation.id)) keep(seat);
}

/** Throws a Refusal. A foul is also kept, until a sound link comes. */
export async function receive(id: string, link: Transcript): Promise<void> {
  try {
    await changeSeat(id, (seat) => withLink(seat, link));
  } catch (error) {
    const seat = storedSeat(id);
    if (seat && error instanceof Foul) keep({ ...seat, foul: error.message });
    throw error;
  }
}
