// Where a backup's game goes. Nothing of either side is lost, and a second time adds nothing.
import { checksumOf } from "./backupFile";

/** The id under which a second version of something is kept. */
export function copyId(id: string, version: unknown): string {
  return `${id}-${checksumOf(version).slice(0, 6)}`;
}

/**
 * The id under which to store a backup's game: its own if it is new or has gone further, and another
 * if it has gone a different way. Undefined if the browser has all of it. `isWithin` tells whether all
 * that has happened in one version has happened in the other.
 */
export function placeFor<Game>(
  id: string,
  game: Game,
  held: (id: string) => Game | undefined,
  isWithin: (part: Game, whole: Game) => boolean,
): string | undefined {
  const known = held(id);
  if (known && isWithin(game, known)) return undefined;
  if (!known || isWithin(known, game)) return id;
  return placeFor(copyId(id, game), game, held, isWithin);
}
