import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { ask } from "../../platform/api/client";
import { watchGame } from "../../platform/api/live";
import type { Snapshot } from "../../platform/api/types";

/** A snapshot and when it came, for counting its clock down. */
export interface Game extends Snapshot {
  receivedAt: number;
}

export interface LiveGame {
  game?: Game;
  connected: boolean;
  /** Rises whenever the chat may have changed. */
  chatChanges: number;
  /** For a snapshot that came over HTTP. It is dropped unless its token's view is still wanted. */
  accept: (snapshot: Snapshot, token: string | undefined) => void;
}

/** The computer can answer at once, which would cut short the showing of the player's own move. */
function timeToShow(game: Snapshot): number {
  const hurried = game.clock && game.color && game.clock[game.color] < 30_000;
  if (game.opponent !== "computer" || game.turn === game.color || hurried) return 0;
  return game.lastMove?.attempt ? 1300 : 350;
}

export function useLiveGame(
  id: string,
  token: string | undefined,
  onUnseated: (token: string | undefined) => void,
): LiveGame {
  const [game, setGame] = useState<Game>();
  const [connected, setConnected] = useState(true);
  const [chatChanges, setChatChanges] = useState(0);
  const state = useRef({
    latest: undefined as Game | undefined,
    shownPly: -1,
    busyUntil: 0,
    timer: 0,
    token,
  }).current;
  state.token = token;

  const accept = useCallback(
    (snapshot: Snapshot, used: string | undefined) => {
      if (used !== state.token || snapshot.version < (state.latest?.version ?? 0)) return;
      const latest = { present: state.latest?.present, ...snapshot, receivedAt: performance.now() };
      const ply = latest.history.length;
      const show = (): void => {
        if (ply !== state.shownPly) state.busyUntil = performance.now() + timeToShow(latest);
        state.shownPly = ply;
        setGame(latest);
      };
      state.latest = latest;
      clearTimeout(state.timer);
      const wait = ply > state.shownPly ? state.busyUntil - performance.now() : 0;
      if (wait > 0) state.timer = window.setTimeout(show, wait);
      else show();
    },
    [state],
  );

  useEffect(() => {
    const onSnapshot = (snapshot: Snapshot): void => accept(snapshot, token);
    const catchUp = (): void =>
      void ask<Snapshot>(`/games/${id}`, token).then(onSnapshot, () => undefined);
    const onChat = (): void => setChatChanges((count) => count + 1);
    let wasDown = false;
    function onLink(isUp: boolean): void {
      setConnected(isUp);
      if (wasDown) onChat();
      wasDown = !isUp;
      // Where WebSockets are blocked, this keeps the game going, if slowly.
      if (!isUp) catchUp();
    }
    // A change of view need not wait for a new socket.
    if (state.latest) catchUp();
    return watchGame(id, token, {
      onSnapshot,
      onLink,
      onChat,
      onUnseated: () => onUnseated(token),
    });
  }, [id, token, state, accept, onUnseated]);
  return { game, connected, chatChanges, accept };
}
