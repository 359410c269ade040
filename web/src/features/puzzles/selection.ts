import type { Puzzle } from "../../platform/api/study";

/** By puzzle id: whether the first try was clean. Later tries change nothing. */
export type Results = Record<string, boolean>;

/** An empty part lets every puzzle through. */
export interface Filter {
  difficulty: string;
  theme: string;
}

export function fitting(puzzles: Puzzle[], { difficulty, theme }: Filter): Puzzle[] {
  return puzzles.filter(
    (puzzle) =>
      (!difficulty || puzzle.difficulty === Number(difficulty)) &&
      (!theme || puzzle.themes.includes(theme)),
  );
}

/**
 * The puzzle to serve after those `seen`, of which the last is on the board. One not yet tried comes
 * before one that was missed, and a solved one only when no other is left. They get harder with
 * success, and easier with failure. If no other fits the filter, it gives way: its difficulty first.
 */
export function nextPuzzle(
  puzzles: Puzzle[],
  filter: Filter,
  results: Results,
  seen: string[],
): Puzzle | undefined {
  const others = puzzles.filter(({ id }) => id !== seen.at(-1));
  const pool =
    [fitting(others, filter), fitting(others, { ...filter, difficulty: "" })].find(
      ({ length }) => length > 0,
    ) ?? others;
  const form = pool.reduce(
    (sum, { id }) => sum + (results[id] === undefined ? 0 : results[id] ? 1 : -1),
    0,
  );
  const aim = Number(filter.difficulty) || 1 + Math.max(0, form) / 4;
  const compare = (a: Puzzle, b: Puzzle): number => {
    const by = (cost: (puzzle: Puzzle) => number | boolean): number =>
      Number(cost(a)) - Number(cost(b));
    return (
      by(({ id }) => results[id] === true) ||
      by(({ id }) => seen.lastIndexOf(id)) ||
      by(({ id }) => id in results) ||
      by(({ difficulty }) => Math.abs(difficulty - aim)) ||
      a.id.localeCompare(b.id)
    );
  };
  return pool.sort(compare)[0];
}
