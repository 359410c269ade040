import { send } from "../api/client";
import type { Place } from "../api/study";
import type { Color } from "../api/types";
import { saveAs } from "../shared/download";

/** A start and its moves keep what a FEN would lose: the odds, and what may not be repeated. */
export function analysisPath({ variant, fen, moves, viewer }: Place): string {
  const parts = {
    variant,
    fen,
    moves: moves.join(" "),
    ...(variant === "feint" && { as: viewer }),
  };
  return `/analysis#${new URLSearchParams(parts)}`;
}

export async function downloadDiagram(place: Place, bottom: Color): Promise<void> {
  const answer = await send("/study/diagram", undefined, { ...place, flipped: bottom === "black" });
  saveAs(await answer.blob(), `${place.variant}.svg`);
}
