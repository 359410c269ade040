/** What merging needs of a saved game. src/toothless/wasm/saved_game.cpp has the whole. */
export interface PlayedGame {
  id: string;
  phase: string;
  result: string;
  reason: string;
  turnStarted: number;
  version: number;
  white: { marks: string | null };
  black: { marks: string | null };
  moves: { move: string }[];
}

const endingOf = ({ phase, result, reason }: PlayedGame) =>
  phase === "over" ? `${result} ${reason}` : null;

/** Whether all that has happened in one game has happened in the other. */
export function isWithin(part: PlayedGame, whole: PlayedGame): boolean {
  const agrees = (fact: (game: PlayedGame) => string | null): boolean =>
    fact(part) === null || fact(part) === fact(whole);
  return (
    [
      endingOf,
      (game: PlayedGame) => game.white.marks,
      (game: PlayedGame) => game.black.marks,
    ].every(agrees) &&
    part.moves.every(({ move }, ply) => move === whole.moves[ply]?.move) &&
    (part.phase !== "over" || part.moves.length === whole.moves.length)
  );
}
