import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Color, Summary } from "../../platform/api/types";
import { navigate } from "../../platform/router";

/** The signed-in player's unfinished games, from every device. */
export interface MyGames {
  games: Summary[];
  challenges: Summary[];
  /** Those of both that wait for this player, the longest waiting first. */
  due: Summary[];
}

export const NO_GAMES: MyGames = { games: [], challenges: [], due: [] };
export const MyGamesContext = createContext(NO_GAMES);

export function useMyGames(): MyGames {
  return useContext(MyGamesContext);
}

export function awaits(game: Summary, color?: Color): boolean {
  if (!color) return false;
  if (game.phase === "marking") return game.needsMarks[color];
  return game.phase === "playing" && game.turn === color;
}

/** Goes to the one after the game that is open, and so round them all. */
export function goToNext(due: Summary[], path: string): void {
  const here = due.findIndex(({ id }) => path === `/game/${id}`);
  const next = due[(here + 1) % due.length];
  if (next && due[here] !== next) navigate(`/game/${next.id}`);
}
