// What the sides, the pieces and the facings are called.
import { t } from "@lingui/macro";
import type { Color, Facing, PieceType } from "./api/types";

export function colorName(color: Color): string {
  return color === "white" ? t`White` : t`Black`;
}

/** As in the middle of a sentence. A translation selects on it for its article and its case. */
export function pieceName(type: PieceType): string {
  const names = {
    king: t`king`,
    queen: t`queen`,
    rook: t`rook`,
    bishop: t`bishop`,
    knight: t`knight`,
    pawn: t`pawn`,
  };
  return names[type];
}

/** Such as "white knight". */
export function coloredPieceName(color: Color, type: PieceType): string {
  const piece = pieceName(type);
  return color === "white" ? t`white ${piece}` : t`black ${piece}`;
}

/** Such as "marked knight". */
export function markedPieceName(isMarked: boolean, type: PieceType): string {
  const piece = pieceName(type);
  return isMarked ? t`marked ${piece}` : t`unmarked ${piece}`;
}

export const FACING_NAMES: Record<Facing, string> = {
  n: t`north`,
  ne: t`north-east`,
  e: t`east`,
  se: t`south-east`,
  s: t`south`,
  sw: t`south-west`,
  w: t`west`,
  nw: t`north-west`,
};
