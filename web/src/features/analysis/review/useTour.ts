import { useState } from "preact/hooks";
import { stepsOf } from "../../../common/studies/annotation";
import { pathTo, ROOT, withMoves } from "../../../common/studies/tree";
import type { GameReview, NamedMove } from "../../../platform/api/study";
import type { Session } from "../useSession";
import type { ReviewState } from "./useGameReview";

/** A review as it is walked through on the board. Moves go by their plies, and the start is -1. */
export interface Tour {
  review: GameReview;
  fen: string;
  /** The move that is spoken of: the one on the board, or the one whose line is being tried. */
  ply: number;
  /** In a variation, the charts show where it left the game. */
  pliesPlayed: number;
  isInVariation: boolean;
  goTo: (ply: number) => void;
  /** Adds a line from before the move at this ply, and goes that many moves into it. */
  showLine: (ply: number, moves: NamedMove[], depth: number) => void;
}

export function useTour(
  session: Session,
  { review, line }: ReviewState,
  onUnknownAttempt: () => void,
): Tour | undefined {
  const { tree, node } = session;
  const [tried, setTried] = useState<number>();
  if (!review) return undefined;
  const path = pathTo(tree, node);
  const pliesPlayed = path.filter((step, ply) => step === line[ply]).length;
  const isInVariation = pliesPlayed < path.length;
  const isTried = isInVariation && tried !== undefined && tried <= pliesPlayed;
  function goTo(ply: number): void {
    setTried(undefined);
    session.goTo(line[ply] ?? ROOT);
    scrollTo(0, 0);
  }
  return {
    review,
    fen: tree.fen,
    ply: isTried ? tried : pliesPlayed - 1,
    pliesPlayed,
    isInVariation,
    goTo,
    showLine(ply, moves, depth) {
      const steps = stepsOf(tree, moves);
      goTo(ply - 1);
      if (steps.length === 0) return onUnknownAttempt();
      setTried(ply);
      session.edit(
        (version, at) =>
          withMoves(withMoves(version, at, steps, true)[0], at, steps.slice(0, depth)),
        line[ply - 1] ?? ROOT,
      );
    },
  };
}
