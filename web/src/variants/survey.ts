export interface Tally {
  games: number;
  score: number;
  error: number;
}

/** What `toothless survey` prints. */
export interface Survey {
  white: Tally;
  medianMoves: number;
  endings: Record<string, number>;
  worths: { piece: string; pawns: number; error: number; marked?: boolean }[];
  firstMoves: Record<string, Tally>;
}

export interface Strategy {
  /** Games from the start. */
  free: Survey;
  /** Games in which each first move was given in turn. */
  forced: Survey;
  onPieces: string;
  onEndings: string;
}

export function percent(share: number): string {
  return (share * 100).toFixed(1);
}

/** In pawns. */
export function worthIn({ worths }: Survey, name: string, status?: boolean): number {
  return worths.find(({ piece, marked }) => piece === name && marked === status)?.pawns ?? NaN;
}

export function matesIn({ endings, white }: Survey): string {
  return `Mate ended ${percent((endings.checkmate ?? 0) / white.games)}% of all games`;
}
