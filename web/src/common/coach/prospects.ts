import type { Dilemma, Prospect, ReviewedMove } from "../../platform/api/study";

export function chanceAt({ ifMarked, ifUnmarked }: Prospect, belief: number): number {
  return belief * ifMarked + (1 - belief) * ifUnmarked;
}

/** The piece is the mover's own, so the question is what the opponent takes it for. */
export function isBluffers({ piece, mover }: Dilemma): boolean {
  return piece.color === mover;
}

/** Two choices, each of which is the better one in one case. */
export interface Crossing {
  /** The belief at which they are equal. */
  odds: number;
  below: Prospect;
  above: Prospect;
}

function crossingOf(one: Prospect, other: Prospect): Crossing | undefined {
  const [below, above] = one.ifUnmarked > other.ifUnmarked ? [one, other] : [other, one];
  const [gain, risk] = [below.ifUnmarked - above.ifUnmarked, above.ifMarked - below.ifMarked];
  // Less than a point is within the search's error.
  return Math.min(gain, risk) < 0.01 ? undefined : { odds: gain / (gain + risk), below, above };
}

/** Between the choice that was made and its rival, if it has one, or else between the first two. */
export function breakEvenOf({ choices }: Dilemma, chosen?: Prospect): Crossing | undefined {
  const against = (one?: Prospect): Crossing | undefined =>
    one && choices.map((other) => crossingOf(one, other)).find(Boolean);
  return against(chosen) ?? against(choices[0]);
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
