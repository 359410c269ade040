import type { Piece } from "../../platform/api/types";

/** Odds this far from even are news wherever the piece stands. */
const TELLING_LEAN = 0.2;

/**
 * Whether a piece's odds are worth a number on the board: they lean far one way, or the piece
 * attacks something, or guards something that is attacked. Kings are checked whatever the marks.
 */
export function oddsTell(piece: Piece, pieces: Piece[]): boolean {
  if (piece.odds === undefined) return false;
  if (Math.abs(piece.odds - 0.5) >= TELLING_LEAN) return true;
  const enemies = pieces.filter(({ color }) => color !== piece.color);
  return pieces.some(
    ({ square, color, type }) =>
      type !== "king" &&
      piece.attacks.includes(square) &&
      (color !== piece.color || enemies.some(({ attacks }) => attacks.includes(square))),
  );
}
