// The lessons' first positions.
import type { Square } from "../../platform/api/types";
import { rowsOf } from "../../ui/board/geometry";

export const ARRAY = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/** The rooks, the queen, the king's bishop and the four middle pawns. */
export const USUAL_MARKING = "a1 d1 f1 h1 c2 d2 e2 f2";

/** The start with White's marking. Black has the usual one. */
export function startWith(marking: Square[]): string {
  const squares = rowsOf({ size: 8, bottom: "white" }).slice(-2).flat();
  const white = squares.map((square) =>
    square === "e1" ? "M" : marking.includes(square) ? "m" : "u",
  );
  return `${ARRAY} muumMmumuummmmuu${white.join("")}`;
}

export const START = startWith(USUAL_MARKING.split(" "));
