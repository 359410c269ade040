import { withoutSuffix, type Explored } from "../platform/api/study";
import type { Color, Piece, PieceType, Square, VariantTraits } from "../platform/api/types";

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
  /** The pieces whose odds are shown. */
  oddsOn?: Square[];
  answer: (position: Explored) => string;
}

export interface MarkStep extends Scene {
  /** One marking that will do. */
  marking: string;
  quota: NonNullable<VariantTraits["quota"]>;
}

export type Step = MoveStep | QuizStep | MarkStep;

/** What a step may be built from. */
export interface Setting {
  traits: VariantTraits;
  /** The one that the learner chose, if they have. */
  marking?: Square[];
}

export interface Lesson {
  id: string;
  title: string;
  /** The kind of drill that practises it. */
  drill?: "call" | "bluff" | "read";
  steps: (Step | ((setting: Setting) => Step))[];
}

export function stepsOf({ steps }: Lesson, setting: Setting): Step[] {
  return steps.map((step) => (typeof step === "function" ? step(setting) : step));
}

interface Judgement {
  /** "won" is a move that wins the game, though the step asked for something else. */
  outcome: "going" | "done" | "won" | "failed";
  /** Black's. */
  answer?: string;
}

/** What comes of the learner's move, made after `ply` others. */
export function judge(step: MoveStep, ply: number, move: string, next: Explored): Judgement {
  const line = step.line.split(" ");
  const isLastChance = ply + 2 >= line.length;
  const replies = next.choices.map((choice) => withoutSuffix(choice.move));
  const planned = replies.find((reply) => reply === line[ply + 1]);
  if (step.goal ? step.goal(next) : isLastChance && move === line[ply])
    return { outcome: "done", answer: isLastChance ? planned : undefined };
  if (next.result === "1-0") return { outcome: "won" };
  if (isLastChance || replies.length === 0 || (!step.goal && move !== line[ply]))
    return { outcome: "failed" };
  return { outcome: "going", answer: planned ?? replies[0] };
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
