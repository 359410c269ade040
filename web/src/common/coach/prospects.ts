import type { Dilemma, Prospect, ReviewedMove } from "../../platform/api/study";

export function chanceAt({ ifMarked, ifUnmarked }: Prospect, belief: number): number {
  return belief * ifMarked + (1 - belief) * ifUnmarked;
}

/** The piece is the mover's own, so the question is what the opponent takes it for. */
export function isBluffers({ piece, mover }: Dilemma): boolean {
  return piece.color === mover;
}

export interface Grade {
  /** The chances given up to the best choice, by what could be known. */
  loss: number;
  /** What the truth then added or took away. */
  luck?: number;
}

export function gradeOf({ choices }: Dilemma, chosen: Prospect, marked?: boolean): Grade {
  const expected = (choice: Prospect): number => chanceAt(choice, choice.belief);
  return {
    loss: Math.max(...choices.map(expected)) - expected(chosen),
    luck: marked === undefined ? undefined : chanceAt(chosen, Number(marked)) - expected(chosen),
  };
}

/** The mover's winning chances, with the best move and with the one that was played. */
export function chancesOf({ color, best, actual }: ReviewedMove): [number, number] {
  return color === "white" ? [best.chance, actual.chance] : [1 - best.chance, 1 - actual.chance];
}

export function lossOf(move: ReviewedMove): number {
  const [best, actual] = chancesOf(move);
  return best - actual;
}
