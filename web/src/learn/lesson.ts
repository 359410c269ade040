import type { Explored } from "../api/study";
import type { Color, Piece, PieceType, Square } from "../api/types";

interface Scene {
  /** The referee's. The learner is White, and sees White's view. */
  fen: string;
  /** Already played. */
  moves?: string;
  text: string;
  hint: string;
  /** Shown on success. */
  lesson: string;
}

export interface MoveStep extends Scene {
  /** One way to do it, in coordinates, with Black's replies. */
  line: string;
  /** With a goal, any moves will do that reach it as quickly. Without one, only the line will. */
  goal?: (position: Explored) => boolean;
}

export interface QuizStep extends Scene {
  options: string[];
  answer: (position: Explored) => string;
}

export interface MarkStep extends Scene {
  /** One marking that will do. */
  marking: string;
}

export type Step = MoveStep | QuizStep | MarkStep;

export interface Lesson {
  id: string;
  title: string;
  steps: Step[];
}

export function pieceOn({ pieces }: Explored, square: Square | undefined): Piece | undefined {
  return pieces.find((piece) => piece.square === square);
}

export function isAttacked({ pieces }: Explored, square: Square, by: Color): boolean {
  return pieces.some(({ color, attacks }) => color === by && attacks.includes(square));
}

export const winsBy =
  (reason: string) =>
  (position: Explored): boolean =>
    position.result === "1-0" && position.reason === reason;

export const takes =
  (type: PieceType) =>
  ({ pieces }: Explored): boolean =>
    !pieces.some((piece) => piece.color === "black" && piece.type === type);

/** The referee has already refused whatever the step is about. */
export const anyLegalMove = (): boolean => true;
