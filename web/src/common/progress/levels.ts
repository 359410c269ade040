import { useEffect } from "preact/hooks";
import type { Result, Terms } from "../../platform/api/types";
import { keys } from "../../platform/storage/keys";
import { union } from "../../platform/storage/storage";
import { winnerOf } from "../../platform/words";

type Played = Terms & { result: Result };

/** A game that is won with a hint beats no level. */
export function noteHint(gameId: string): void {
  keys.hinted.update((ids) => union(ids, [gameId]));
}

/** For a game in which the player had a seat. A set-up position might have been won already. */
export function noteLevelBeaten(game: Played): void {
  const { id, level, variant } = game;
  const isFair = (!game.setUp || game.shuffled) && !keys.hinted.get().includes(id);
  if (game.opponent === "computer" && level && isFair && winnerOf(game.result) === game.host)
    keys.levels(variant).update((levels) => union(levels, [level]));
}

export function useLevelBeaten(game: Played | undefined, isSeated: boolean): void {
  useEffect(() => {
    if (game && isSeated) noteLevelBeaten(game);
  }, [game, isSeated]);
}
