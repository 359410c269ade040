import type { Facing, PieceType, Position } from "../../platform/api/types";
import { FACING_NAMES } from "../../platform/words";

export const PROMOTIONS: Record<string, PieceType> = {
  q: "queen",
  r: "rook",
  b: "bishop",
  n: "knight",
};

/** A legal move in coordinates, as an instruction to someone who reads no notation. */
export function moveInWords(move: string, { pieces, kinds }: Position): string {
  const [from, to, rest] = [move.slice(0, 2), move.slice(2, 4), move.slice(4)];
  const nameOn = (square: string): string | undefined =>
    pieces.find((piece) => piece.square === square)?.type;
  const mover = `the ${nameOn(from)} on ${from}`;
  const victim = nameOn(to) ? `the ${nameOn(to)} on ${to}` : "the pawn en passant";
  const promotion = PROMOTIONS[rest] ? `, and promote to a ${PROMOTIONS[rest]}` : "";
  switch (kinds?.[move]) {
    case "turn":
      return `Turn ${mover} to face ${FACING_NAMES[move.slice(3) as Facing]}.`;
    case "castle":
      return `Castle, by moving the king to ${to}.`;
    case "capture":
      return `Take ${victim} with ${mover}${promotion}.`;
    case "failed":
      return `Give up ${mover}, by attempting ${victim}.`;
    default:
      return `Move ${mover} to ${to}${promotion}.`;
  }
}
