// How a backup joins what a browser holds. Nothing of either is lost, and a second time adds nothing.
import { checksumOf } from "../backup/backupFile";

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
function isWithin(part: PlayedGame, whole: PlayedGame): boolean {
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

/** The id under which a second version of something is kept. */
export function copyId(id: string, version: unknown): string {
  return `${id}-${checksumOf(version).slice(0, 6)}`;
}

/**
 * The id under which to store a backup's game: its own if it is new or has gone further, and another
 * if it has gone a different way. Undefined if the browser has all of it.
 */
export function placeFor(
  game: PlayedGame,
  held: (id: string) => PlayedGame | undefined,
  id = game.id,
): string | undefined {
  const known = held(id);
  if (known && isWithin(game, known)) return undefined;
  if (!known || isWithin(known, game)) return id;
  return placeFor(game, held, copyId(id, game));
}
