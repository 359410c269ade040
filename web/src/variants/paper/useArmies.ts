import { ask } from "../../platform/api/client";
import { diagramPath } from "../../platform/api/diagramPath";
import type { ByColor, Piece, Position, Variant } from "../../platform/api/types";
import { useRequest } from "../../platform/useRequest";
import { rowsOf } from "../../ui/board/geometry";

/** Each side's pieces at the start, in the order in which its player sees them, front rank first. */
export function useArmies(variant: Variant): ByColor<Piece[]> {
  const path = diagramPath(variant);
  const { answer, isCurrent } = useRequest(path, () => ask<Position>(path));
  const { size = 0, pieces = [] } = (isCurrent && answer) || {};
  const armyOf = (bottom: Piece["color"]): Piece[] =>
    rowsOf({ size, bottom })
      .flat()
      .flatMap((at) => pieces.filter(({ square, color }) => square === at && color === bottom));
  return { white: armyOf("white"), black: armyOf("black") };
}
