import type { Analysis, Explored } from "../../platform/api/study";
import { percent } from "../../platform/words";
import type { BoardControls } from "../../ui/board/Board";
import { piecesThatMatter } from "../../ui/board/odds";

/**
 * The engine's beliefs, as numbers on the few pieces that matter. Where this view shows the status,
 * the number is a note: what the opponent should believe.
 */
export function beliefMarks(
  { pieces }: Explored,
  analysis: Analysis | undefined,
): Pick<BoardControls, "beliefs" | "oddsOn" | "notes"> {
  if (!analysis) return {};
  const { beliefs } = analysis;
  const few = piecesThatMatter(pieces);
  const notes = few.flatMap(({ id, square, marked }) =>
    marked === undefined || beliefs[square] === undefined
      ? []
      : [[id, String(percent(beliefs[square]))] as const],
  );
  return { beliefs, oddsOn: few.map(({ square }) => square), notes: Object.fromEntries(notes) };
}
