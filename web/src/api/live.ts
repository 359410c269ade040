import type { Snapshot } from "./types";

export interface Listener {
  onSnapshot: (snapshot: Snapshot) => void;
  onLink: (connected: boolean) => void;
  /** The token no longer holds a seat. */
  onUnseated: () => void;
}

const REFRESH_MS = 15_000;
const ANSWER_MS = 5_000;

/** Follows a game, and reconnects for as long as it takes. Returns a function that stops it. */
export function watchGame(id: string, token: string | undefined, listener: Listener): () => void {
  let socket: WebSocket | undefined;
  let failures = 0;
  let timer = 0;

  function after(delay: number, action: () => void): void {
    clearTimeout(timer);
    timer = window.setTimeout(action, delay);
  }

  function hangUp(): void {
    clearTimeout(timer);
    if (!socket) return;
    const old = socket;
    old.onmessage = old.onclose = null;
    // Closing one that is still opening would log a warning.
    old.onopen = () => old.close();
    if (old.readyState === WebSocket.OPEN) old.close();
    socket = undefined;
  }

  function retry(): void {
    hangUp();
    listener.onLink(false);
    after(Math.min(250 * 2 ** failures++, 4000), connect);
  }

  /** Every message is answered with a snapshot, so silence means a dead link. */
  function refresh(): void {
    if (socket?.readyState !== WebSocket.OPEN) return connect();
    socket.send(JSON.stringify({ token }));
    after(ANSWER_MS, retry);
  }

  function connect(): void {
    hangUp();
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/games/${id}/live`);
    socket.onopen = refresh;
    socket.onclose = retry;
    socket.onmessage = (event: MessageEvent<string>) => {
      const message = JSON.parse(event.data) as Snapshot | { error: string; unseated?: true };
      failures = 0;
      after(REFRESH_MS, refresh);
      listener.onLink(true);
      if (!("error" in message)) listener.onSnapshot(message);
      else if (message.unseated) listener.onUnseated();
    };
    after(2 * ANSWER_MS, retry);
  }

  function wake(): void {
    if (!document.hidden) refresh();
  }

  connect();
  window.addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);
  return () => {
    hangUp();
    window.removeEventListener("online", wake);
    document.removeEventListener("visibilitychange", wake);
  };
}
