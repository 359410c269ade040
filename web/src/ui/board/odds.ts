import type { Piece, PieceType } from "../../platform/api/types";

const MOST_PIECES = 4;
/** Kings are checked whatever the marks, so nothing rides on an attack on one. */
const STAKES: Record<PieceType, number> = {
  king: 0,
  pawn: 1,
  knight: 3,
  bishop: 3,
  rook: 5,
  queen: 9,
};

/**
 * The few secret pieces whose status matters just now, the most first: those that attack something,
 * or guard something that is attacked.
 */
export function piecesThatMatter(pieces: Piece[]): Piece[] {
  const isAttacked = ({ square, color }: Piece): boolean =>
    pieces.some((other) => other.color !== color && other.attacks.includes(square));
  const stakeOf = (piece: Piece): number =>
    Math.max(
      0,
      ...pieces
        .filter((other) => piece.attacks.includes(other.square) && isAttacked(other))
        .map(({ type, color }) => STAKES[type] * (color === piece.color ? 1 : 2)),
    );
  return pieces
    .filter((piece) => !piece.revealed && piece.odds !== 0 && piece.odds !== 1 && stakeOf(piece))
    .sort((a, b) => stakeOf(b) - stakeOf(a))
    .slice(0, MOST_PIECES);
}
