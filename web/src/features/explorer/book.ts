import type { Color, Result } from "../../platform/api/types";

/** White's wins, the draws, and Black's wins. */
export type Results = [number, number, number];

export interface Entry {
  results: Results;
  /** By recorded SAN. Rare moves are left out. */
  moves: Record<string, Results>;
  /** Indexes into the book's. */
  models: number[];
}

/** What `toothless survey --explorer` prints. */
export interface Book {
  games: number;
  leastGames: number;
  positions: Record<string, Entry>;
  models: { moves: string; result: Result }[];
}

export interface Interval {
  score: number;
  low: number;
  high: number;
}

const NORMAL_95 = 1.96;

/** Takes a spectator's FEN. Its count of quiet plies depends on the order of the moves. */
export function entryAt({ positions }: Book, fen: string): Entry | undefined {
  const fields = fen.split(" ");
  fields.splice(4, 1);
  return positions[fields.join(" ")];
}

export function gamesIn([white, draws, black]: Results): number {
  return white + draws + black;
}

/** Wilson's 95% interval, which does not call a few wins in a row certain. A draw is half a win. */
export function scoreFor(color: Color, results: Results): Interval {
  const games = gamesIn(results);
  const [white, draws, black] = results;
  const score = ((color === "white" ? white : black) + draws / 2) / games;
  const squares = games * score * (1 - score) - draws / 4;
  const prior = NORMAL_95 ** 2;
  const middle = (games * score + prior / 2) / (games + prior);
  const margin = (NORMAL_95 * Math.sqrt(squares + prior / 4)) / (games + prior);
  return { score, low: Math.max(middle - margin, 0), high: Math.min(middle + margin, 1) };
}

/** The most played first. */
export function movesOf({ moves }: Entry): [string, Results][] {
  return Object.entries(moves).sort(([, a], [, b]) => gamesIn(b) - gamesIn(a));
}

/** The games whose move was too rare to list. */
export function unlistedIn({ results, moves }: Entry): number {
  return Object.values(moves).reduce((left, each) => left - gamesIn(each), gamesIn(results));
}
