import { proofOf } from "../storage/account";
import { follow } from "./socket";
import type { LiveMessage, Snapshot } from "./types";
import { withUpdate } from "./updates";

export interface Listener {
  onSnapshot: (snapshot: Snapshot) => void;
  onLink?: (connected: boolean) => void;
  /** The token no longer holds a seat. */
  onUnseated: () => void;
  onChat?: () => void;
}

/** Follows a game. Returns a function that stops it. */
export function watchGame(id: string, token: string | undefined, listener: Listener): () => void {
  /** Updates apply to this, whatever has come by other ways. Each socket starts with a whole one. */
  let latest: Snapshot | undefined;
  return follow(`/api/games/${id}/live`, {
    greeting: () => ({ ...proofOf(token), updates: true, chat: true }),
    onLink: (isUp) => listener.onLink?.(isUp),
    onMessage(received) {
      const message = received as LiveMessage;
      if ("error" in message) return message.unseated && listener.onUnseated();
      if ("changed" in message) return listener.onChat?.();
      latest = "update" in message ? latest && withUpdate(latest, message.update) : message;
      if (latest) listener.onSnapshot(latest);
    },
  });
}
