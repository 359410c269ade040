import type { Analysis, Explored } from "../../platform/api/study";
import { oddsTell } from "../../ui/board/odds";

/** The engine's beliefs take the place of the counted odds. */
export function withBeliefs(position: Explored, analysis: Analysis | undefined): Explored {
  const pieces = position.pieces.map((piece) =>
    piece.odds === undefined
      ? piece
      : { ...piece, odds: analysis?.beliefs[piece.square] ?? piece.odds },
  );
  return { ...position, pieces };
}

/** What the opponent should believe of the secrets that this view shows, where that tells something. */
export function beliefNotes({ pieces }: Explored, analysis?: Analysis): Record<string, string> {
  return Object.fromEntries(
    pieces.flatMap((piece) => {
      const odds = analysis?.beliefs[piece.square];
      return piece.marked !== undefined &&
        odds !== undefined &&
        oddsTell({ ...piece, odds }, pieces)
        ? [[piece.id, String(Math.round(odds * 100))]]
        : [];
    }),
  );
}
