import { percentText } from "../platform/messages/intl";

export interface Tally {
  games: number;
  score: number;
  error: number;
}

export interface Worth {
  piece: string;
  pawns: number;
  error: number;
  marked?: boolean;
}

/** What `toothless survey` prints. */
export interface Survey {
  white: Tally;
  medianMoves: number;
  endings: Record<string, number>;
  worths: Worth[];
  firstMoves: Record<string, Tally>;
}

/** For one kind of piece: what a mark adds to it, in pawns, and how often strong play marks it. */
export interface MarkFigures {
  pawns: number;
  error: number;
  share: number;
}

export interface Strategy {
  /** Strong games from the start, each stopped once it was clearly won. */
  free: Survey;
  /** Games in which each first move was given in turn, and which were played to the end. */
  forced: Survey;
  /** What the computer searched for each move of the free games. */
  nodes: number;
  /** The address of the free games' openings, as gzipped JSON. */
  openings: string;
  marks?: { byPiece: Record<string, MarkFigures>; advice: string };
  onPieces: string;
  onEndings: string;
}

/** In pawns. */
export function worthIn({ worths }: Survey, name: string, status?: boolean): number {
  return worths.find(({ piece, marked }) => piece === name && marked === status)?.pawns ?? NaN;
}

export function matesIn({ endings, white }: Survey): string {
  return percentText((endings.checkmate ?? 0) / white.games);
}
