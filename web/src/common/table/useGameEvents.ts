import { useEffect, useRef } from "preact/hooks";
import { navigate } from "../../platform/router";
import { playSound, type Sound } from "../../platform/sound";
import { followRematches } from "../../platform/storage/seats";
import { rematchPage, type Keeper } from "./table";
import type { Game } from "./useLiveGame";

function soundBetween(before: Game, after: Game): Sound | undefined {
  if (after.phase !== before.phase) return after.phase === "over" ? "end" : "start";
  if (after.history.length === before.history.length) return undefined;
  if (after.lastMove?.kind === "failed") return "failed";
  if (after.check) return "check";
  return after.pieces.length < before.pieces.length ? "capture" : "move";
}

/** Acts on what changes between snapshots: sounds, stale messages and the start of a rematch. */
export function useGameEvents(
  game: Game | undefined,
  isSeated: boolean,
  tell: (message: string) => void,
  keeper?: Keeper,
): void {
  const previous = useRef<Game>();
  useEffect(() => {
    const before = previous.current;
    previous.current = game;
    if (!before || !game) return;
    const sound = soundBetween(before, game);
    if (sound) {
      playSound(sound);
      tell("");
    }
    if (game.rematch && !before.rematch && isSeated) {
      followRematches(game);
      navigate(rematchPage({ game, keeper }));
    }
  }, [game, isSeated, tell, keeper]);
}
