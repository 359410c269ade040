import { t } from "@lingui/macro";
import { useEffect, useRef } from "preact/hooks";
import type { Summary } from "../../platform/api/types";
import { currentPath } from "../../platform/router";
import { seatOfPlayer } from "../../platform/storage/account";
import { keys } from "../../platform/storage/keys";
import { nameText, other } from "../../platform/words";
import { variantTitle } from "../../variants/wording";

/** Over plain HTTP, browsers allow neither. */
export const CAN_NOTIFY = window.Notification !== undefined && "serviceWorker" in navigator;

/** False if the browser refuses. */
export async function turnOnNotifications(): Promise<boolean> {
  const isAllowed = (await Notification.requestPermission()) === "granted";
  if (isAllowed) await navigator.serviceWorker.register("/notifications.js");
  keys.notify.set(isAllowed);
  return isAllowed;
}

/** It is made from what any spectator may see, and names no move: a locked screen shows it. */
function wordsFor(game: Summary, playerId?: string): [title: string, body: string] {
  const me = seatOfPlayer(game, playerId);
  const plate = game.players[me ? other(me) : game.host];
  const opponent = plate ? nameText(plate) : t`Anonymous`;
  const variant = variantTitle(game.variant);
  const isNewRound = game.event && game.plies === 0;
  const title = !me ? t`A challenge` : isNewRound ? t`Your round has begun` : t`Your move`;
  return [title, t`${variant} against ${opponent}`];
}

/** Tells of each game that has become due, unless the player is looking at it. */
export function useNotifications(due: Summary[] | undefined, playerId?: string): void {
  const known = useRef<string[]>();
  useEffect(() => {
    const turnOf = ({ id, phase, plies }: Summary): string => `${id} ${phase} ${plies}`;
    const before = known.current;
    known.current = due?.map(turnOf);
    if (!before || !due || !CAN_NOTIFY || !keys.notify.get()) return;
    for (const game of due.filter((it) => !before.includes(turnOf(it)))) {
      const page = `/game/${game.id}`;
      if (currentPath() === page && !document.hidden) continue;
      // Another tab may have the game open, and a live game would ring at every move.
      if (game.timeControl && !game.timeControl.days && game.plies > 1) continue;
      const [title, body] = wordsFor(game, playerId);
      navigator.serviceWorker.ready
        // With one tag, several tabs show one notification.
        .then((worker) => worker.showNotification(title, { body, tag: turnOf(game), data: page }))
        .catch(() => keys.notify.set(false));
    }
  }, [due, playerId]);
}
