// What a link holds. The players take turns, the host first, and each link adds one turn.
import type { ByColor, Color, Square, Variant } from "../../platform/api/types";
import { other } from "../../platform/words";

/** Shows one piece's status. Hashes, salts and secrets are in hexadecimal. */
export interface Opening {
  marked: boolean;
  salt: string;
}

/** A player's marks, and the secret from which their salts come. To show it opens every piece. */
export interface Marking {
  marks: Square[];
  secret: string;
}

export interface Turn {
  /** In Feint Chess, in each player's first turn. */
  commitments?: string[];
  /** Opens the target of the opponent's last attempt. */
  target?: Opening;
  /** In coordinates. */
  move?: string;
  /** Opens the piece that makes this move, if it is an attempt. */
  attacker?: Opening;
  /** In place of a move. "draw" accepts an offer. */
  concedes?: "resign" | "draw";
  /** In Feint Chess, in each player's last turn. */
  marking?: Marking;
}

/** A first position other than the variant's usual one. */
export interface Start {
  fen: string;
  /** In Feint Chess, the pieces that each side marks or not, in the order of their hashes. */
  armies: ByColor<Square[]>;
}

export interface Transcript {
  id: string;
  variant: Variant;
  host: Color;
  start?: Start;
  turns: Turn[];
  /** With the last turn. An offer that has lapsed is not kept. */
  offersDraw: boolean;
}

/** Why a link is not taken. Its message is fit to show. */
export class Refusal extends Error {}

/** A link whose own hashes show that its sender has cheated. */
export class Foul extends Refusal {}

export function authorOf({ host }: Transcript, turn: number): Color {
  return turn % 2 === 0 ? host : other(host);
}

export function nextAuthor(game: Transcript): Color {
  return authorOf(game, game.turns.length);
}

function turnsBy(game: Transcript, color: Color): Turn[] {
  return game.turns.filter((_, index) => authorOf(game, index) === color);
}

export function commitmentsOf(game: Transcript, color: Color): string[] {
  return turnsBy(game, color)[0]?.commitments ?? [];
}

/** Once its owner has opened it. */
export function markingOf(game: Transcript, color: Color): Marking | undefined {
  return turnsBy(game, color).at(-1)?.marking;
}

export function movesIn(turns: Turn[]): string[] {
  return turns.flatMap(({ move }) => move ?? []);
}
