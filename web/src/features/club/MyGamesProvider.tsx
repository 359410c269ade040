import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { awaits, MyGamesContext, NO_GAMES, type MyGames } from "../../common/players/myGames";
import { adopt, seatsToAdopt, signOut } from "../../common/players/session";
import { useFollowed } from "../../common/players/useFollowed";
import { ApiError, ask } from "../../platform/api/client";
import type { Player, Summary } from "../../platform/api/types";
import { currentPath, navigate, setTitleCount } from "../../platform/router";
import { BY_KEY, currentAccount, seatOfPlayer, useAccount } from "../../platform/storage/account";
import { keys } from "../../platform/storage/keys";
import { useHoldings } from "../../platform/storage/seats";
import { useRequest } from "../../platform/useRequest";
import { useNotifications } from "./notifications";

async function askForGames(): Promise<MyGames> {
  const [{ id, name }, { games, challenges }] = await Promise.all([
    ask<Player>("/me", BY_KEY),
    ask<Omit<MyGames, "due">>("/me/games", BY_KEY),
  ]);
  // Another device, or the host, may have changed it.
  const account = currentAccount();
  if (account?.id === id && account.name !== name) keys.account.set({ ...account, name });
  // The computer can wait.
  const due = games.filter((it) => it.opponent !== "computer" && awaits(it, seatOfPlayer(it, id)));
  return { games, challenges, due: [...due, ...challenges].sort((a, b) => a.updated - b.updated) };
}

/** Takes one tab in view to an event's game as its round starts, once. */
function useRoundStarts(games: Summary[]): void {
  useEffect(() => {
    function lead(): void {
      const led = keys.ledTo.get();
      const isLive = (game: Summary): boolean => !game.timeControl?.days;
      const game = games.find((it) => it.event && isLive(it) && !led.includes(it.id));
      const open = games.find(({ id }) => currentPath() === `/game/${id}`);
      const isBusy = open && open !== game && open.timeControl && isLive(open);
      if (!game || isBusy || document.hidden) return;
      keys.ledTo.set([game.id, ...led.slice(0, 50)]);
      if (open !== game) navigate(`/game/${game.id}`);
    }
    lead();
    document.addEventListener("visibilitychange", lead);
    return () => document.removeEventListener("visibilitychange", lead);
  }, [games]);
}

/** Does what a signed-in player needs on every page. */
export function MyGamesProvider({ children }: { children: ComponentChildren }): JSX.Element {
  const account = useAccount();
  const key = account?.key;
  const { answer, refusal } = useFollowed(key ? { key } : undefined, askForGames);
  const mine = answer ?? NO_GAMES;

  const seats = seatsToAdopt(useHoldings());
  useRequest(account && seats.length > 0 ? JSON.stringify([key, seats]) : undefined, () =>
    adopt(seats, account?.id ?? ""),
  );
  useEffect(() => {
    const isVoid = refusal instanceof ApiError && refusal.status === 401;
    const account = currentAccount();
    if (!isVoid || !account || account.key !== key) return;
    // This browser may be the one that replaced it, and have lost the answer.
    const nextKey = keys.nextKey.get();
    if (nextKey && nextKey !== key) return keys.account.set({ ...account, key: nextKey });
    keys.lostName.set(account.name);
    signOut();
  }, [refusal, key]);
  useEffect(() => setTitleCount(mine.due.length), [mine]);
  useRoundStarts(mine.games);
  useNotifications(answer?.due, account?.id);
  return <MyGamesContext.Provider value={mine}>{children}</MyGamesContext.Provider>;
}
