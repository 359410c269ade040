import { askForFile } from "./client";
import type { Place } from "./study";
import { traitsOf } from "./traits";
import type { Color, Variant } from "./types";

/** A start and its moves keep what a FEN would lose: the odds, and what may not be repeated. */
export function analysisPath({ variant, fen, moves, viewer }: Place): string {
  const parts = {
    variant,
    fen,
    moves: moves.join(" "),
    ...(traitsOf(variant).hasMarks && { as: viewer }),
  };
  return `/analysis#${new URLSearchParams(parts)}`;
}

/** The opening explorer on a line of moves, at its end unless another ply is given. */
export function explorerPath(variant: Variant, moves: string[] = [], ply = moves.length): string {
  const parts = { moves: moves.join(" "), ...(ply < moves.length && { ply: String(ply) }) };
  return `/explorer/${variant}${moves.length > 0 ? `#${new URLSearchParams(parts)}` : ""}`;
}

/** As SVG. */
export function diagramOf(place: Place, bottom: Color): Promise<Blob> {
  return askForFile("/study/diagram", { ...place, flipped: bottom === "black" });
}
