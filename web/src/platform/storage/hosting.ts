import { useEffect } from "preact/hooks";
import type { Snapshot } from "../api/types";
import { keys } from "./keys";

/** Each costs a socket in every tab. */
const MOST_WATCHED = 5;

export function stopHosting(id: string): void {
  keys.hosting.update((ids) => ids.filter((it) => it !== id));
}

/** Has other pages watch a game from when its host waits in it until they have seen it taken. */
export function useHosting(game: Snapshot | undefined, isSeated: boolean): void {
  const [id, isWaiting] = [game?.id, game?.phase === "waiting"];
  useEffect(() => {
    function note(): void {
      if (!id || !isSeated) return;
      if (isWaiting)
        keys.hosting.update((ids) => [...new Set([id, ...ids])].slice(0, MOST_WATCHED));
      else if (!document.hidden && keys.hosting.get().includes(id)) stopHosting(id);
    }
    note();
    document.addEventListener("visibilitychange", note);
    return () => document.removeEventListener("visibilitychange", note);
  }, [id, isWaiting, isSeated]);
}
