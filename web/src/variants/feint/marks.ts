// What a mark is worth on each piece, and how often strong play puts one there.
import type { PieceType } from "../../platform/api/types";
import type { MarkFigures } from "../survey";
import { markedShares, markWorths } from "../surveys/feint.json";

const SHARES: Record<string, number> = markedShares;
const HOMES = {
  pawn: ["a2", "b2", "c2", "d2", "e2", "f2", "g2", "h2"],
  knight: ["b1", "g1"],
  bishop: ["c1", "f1"],
  rook: ["a1", "h1"],
  queen: ["d1"],
};

/** For the piece that starts on this square of the initial array, of either side. */
export function markedShare(origin: string): number {
  return SHARES[origin.replace("7", "2").replace("8", "1")] ?? 1;
}

function figuresOf(type: keyof typeof HOMES): MarkFigures {
  const { pawns = NaN, error = NaN } = markWorths.find(({ piece }) => piece === type) ?? {};
  const marks = HOMES[type].reduce((sum, home) => sum + markedShare(home), 0);
  return { pawns, error, share: marks / HOMES[type].length };
}

export const MARKS: Record<Exclude<PieceType, "king">, MarkFigures> = {
  pawn: figuresOf("pawn"),
  knight: figuresOf("knight"),
  bishop: figuresOf("bishop"),
  rook: figuresOf("rook"),
  queen: figuresOf("queen"),
};
