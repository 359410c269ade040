import { askForFile } from "./client";
import type { Place } from "./study";
import { traitsOf } from "./traits";
import type { Color } from "./types";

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

/** As SVG. */
export function diagramOf(place: Place, bottom: Color): Promise<Blob> {
  return askForFile("/study/diagram", { ...place, flipped: bottom === "black" });
}
