// One player's side of a game by link, and what they can do with it.
import { t } from "@lingui/macro";
import type { Color, Square } from "../../platform/api/types";
import { colorName } from "../../platform/names";
import { other } from "../../platform/words";
import { fullMove } from "../studies/tree";
import { armyOf, commitmentsTo, newMarking } from "./commitments";
import { firstDifference } from "./format";
import { checkStart, isSameStart } from "./publicRecord";
import { hasMarks, isFinished, isForced, withMyTurn, withTurnsOf, type Progress } from "./referee";
import {
  authorOf,
  commitmentsOf,
  movesIn,
  nextAuthor,
  Refusal,
  type Marking,
  type Transcript,
  type Turn,
} from "./transcript";

/** It is stored as it is, so its fields are a promise. */
export interface Seat {
  me: Color;
  /** Milliseconds since 1970. */
  created: number;
  /** The turns that can no longer change. */
  game: Progress;
  marking?: Marking;
  /** The game with a move that may still be withdrawn, since no link has been made of it. */
  draft?: Progress;
  /** The last turn is this player's, and they have not yet asked for its link. */
  isUnsent?: boolean;
  /** How the opponent's last link cheated. */
  foul?: string;
  /** The game as a link has it, with turns of this player's from elsewhere, until they own them. */
  ahead?: Progress;
  /** It has come from a backup, which may be old, and no link has come or gone since. */
  isRestored?: boolean;
  /** Its id, if it is a backup's seat that went another way than the one under the game's id. */
  copy?: string;
}

export const idOf = ({ copy, game }: Seat): string => copy ?? game.id;

export type Step = (seat: Seat) => Seat | Promise<Seat>;

export type Stage = "marking" | "moving" | "sending" | "waiting" | "behind" | "finished";

export function stageOf(seat: Seat): Stage {
  if (seat.ahead) return "behind";
  if (seat.draft || seat.isUnsent) return "sending";
  if (isFinished(seat.game)) return "finished";
  if (nextAuthor(seat.game) !== seat.me) return "waiting";
  return hasMarks(seat.game) && !seat.marking ? "marking" : "moving";
}

export function newSeat(terms: Omit<Transcript, "turns" | "offersDraw">): Promise<Seat> {
  const game = { ...terms, turns: [], offersDraw: false };
  return withForcedTurn({ me: terms.host, created: Date.now(), game });
}

/** Throws a Refusal. */
export async function guestSeat(invitation: Transcript): Promise<Seat> {
  await checkStart(invitation);
  const game = { ...invitation, turns: [], offersDraw: false };
  return withLink({ me: other(game.host), created: Date.now(), game }, invitation);
}

async function withForcedTurn(seat: Seat): Promise<Seat> {
  if (stageOf(seat) === "marking" && armyOf(seat.game, seat.me).length === 0)
    return withMarks(seat, []);
  if (stageOf(seat) !== "moving" || !(await isForced(seat.game, seat.marking))) return seat;
  return { ...seat, game: await withMyTurn(seat.game, seat.marking, {}), isUnsent: true };
}

export async function withMarks(seat: Seat, marks: Square[]): Promise<Seat> {
  if (stageOf(seat) !== "marking") return seat;
  return withForcedTurn({ ...seat, marking: newMarking(seat.game, seat.me, marks) });
}

/** A move becomes a draft. To resign or to accept a draw is final. */
export async function withAction(
  seat: Seat,
  action: Pick<Turn, "move" | "concedes">,
): Promise<Seat> {
  if (stageOf(seat) !== "moving") return seat;
  const game = await withMyTurn(seat.game, seat.marking, action);
  return action.move ? { ...seat, draft: game } : { ...seat, game, isUnsent: true };
}

export function withoutDraft(seat: Seat): Seat {
  return { ...seat, draft: undefined };
}

export function withDrawOffer(seat: Seat, offersDraw: boolean): Seat {
  return { ...seat, draft: seat.draft && { ...seat.draft, offersDraw } };
}

/** It must be stored before its link is shown. */
export function asSent(seat: Seat): Seat {
  return {
    ...seat,
    game: seat.draft ?? seat.game,
    draft: undefined,
    isUnsent: false,
    isRestored: undefined,
  };
}

function rewriting({ game, me }: Seat, link: Transcript, index: number): Refusal {
  const [kept, given] = [game.turns[index], link.turns[index]];
  if (index === 1 && me === game.host && link.turns.length === 2)
    return new Refusal(
      t`this link rewrites the answer to your invitation. Only the first answer counts`,
    );
  if (!kept?.move || kept.move === given?.move)
    return new Refusal(t`this link rewrites an earlier turn: its hashes or openings have changed`);
  const number = fullMove(game.start?.fen ?? "", movesIn(game.turns.slice(0, index)).length);
  const [side, move] = [colorName(authorOf(game, index)), kept.move];
  return new Refusal(t`this link rewrites ${side}’s move ${number}, which was ${move}`);
}

/** Goes on from a game that a link has brought. */
function withGame(seat: Seat, game: Progress): Promise<Seat> {
  const cleared = {
    draft: undefined,
    isUnsent: false,
    foul: undefined,
    ahead: undefined,
    isRestored: undefined,
  };
  return withForcedTurn({ ...seat, ...cleared, game });
}

/** The player's answer to whether the turns in `ahead` are theirs. */
export function withAheadOwned(seat: Seat, isOwned: boolean): Seat | Promise<Seat> {
  if (!seat.ahead || !isOwned) return { ...seat, ahead: undefined };
  return withGame(seat, seat.ahead);
}

/** The places of the turns that a longer game adds, in which this player chose something. */
export function ownChoicesIn(longer: Transcript, { game, me }: Seat): number[] {
  return longer.turns.flatMap(({ move, concedes }, index) =>
    index >= game.turns.length && authorOf(game, index) === me && (move ?? concedes) ? index : [],
  );
}

/** Such turns may have been sent after a backup was saved. Their hashes must be of this seat's marks. */
function checkMarksIn(link: Transcript, { game, me, marking }: Seat): void {
  const sealed = commitmentsOf(link, me).join();
  if (sealed && sealed !== (marking && commitmentsTo(game, me, marking).join()))
    throw new Refusal(
      t`this link holds marks of yours that this browser lacks. Open it where you chose them, or restore a later backup`,
    );
}

/** Takes a link that goes on from this seat's game. The latest again changes nothing. Throws a Refusal. */
export async function withLink(seat: Seat, link: Transcript): Promise<Seat> {
  const { game, me } = seat;
  const isSame = link.id === game.id && link.variant === game.variant && link.host === game.host;
  if (!isSame || !isSameStart(link.start, game.start))
    throw new Refusal(t`this link is from another game`);
  const changed = firstDifference(link, game);
  if (changed >= 0) throw rewriting(seat, link, changed);

  const added = link.turns.length - game.turns.length;
  if (added <= 0) {
    if (nextAuthor(link) !== me)
      throw new Refusal(t`this is your own link. It is for your opponent to open`);
    if (added === 0 || (added === -1 && seat.isUnsent)) return seat;
    throw new Refusal(t`this link is stale: the game has gone on since`);
  }
  checkMarksIn(link, seat);
  const next = await withTurnsOf(game, link);
  // Links are not signed, so only the player can tell that the opponent has not moved for them.
  if (ownChoicesIn(next, seat).length > 0) return { ...seat, ahead: next, foul: undefined };
  return withGame(seat, next);
}
