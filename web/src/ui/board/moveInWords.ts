import { t } from "@lingui/macro";
import type { Facing, PieceType, Position } from "../../platform/api/types";
import { FACING_NAMES, pieceName } from "../../platform/names";

export const PROMOTIONS: Record<string, PieceType> = {
  q: "queen",
  r: "rook",
  b: "bishop",
  n: "knight",
};

function instructionFor(move: string, { pieces, kinds }: Position): string {
  const [from, to] = [move.slice(0, 2), move.slice(2, 4)];
  const [piece, target] = [from, to]
    .map((square) => pieces.find((each) => each.square === square))
    .map((found) => found && pieceName(found.type));
  switch (kinds?.[move]) {
    case "turn": {
      const facing = FACING_NAMES[move.slice(3) as Facing];
      return t`Turn the ${piece} on ${from} to face ${facing}.`;
    }
    case "castle":
      return t`Castle, by moving the king to ${to}.`;
    case "capture":
      return target
        ? t`Take the ${target} on ${to} with the ${piece} on ${from}.`
        : t`Take the pawn en passant with the pawn on ${from}.`;
    case "failed":
      return target
        ? t`Give up the ${piece} on ${from}, by attempting the ${target} on ${to}.`
        : t`Give up the pawn on ${from}, by attempting the pawn en passant.`;
    default:
      return t`Move the ${piece} on ${from} to ${to}.`;
  }
}

/** A legal move in coordinates, as an instruction to someone who reads no notation. */
export function moveInWords(move: string, position: Position): string {
  const instruction = instructionFor(move, position);
  const promotion = PROMOTIONS[move.slice(4)];
  if (!promotion) return instruction;
  const piece = pieceName(promotion);
  return `${instruction} ${t`Promote to a ${piece}.`}`;
}
