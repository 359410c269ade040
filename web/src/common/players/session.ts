// Signing in and out, and which of this browser's seats are the player's.
import { ask } from "../../platform/api/client";
import { BY_KEY, currentAccount, type Account } from "../../platform/storage/account";
import { keys } from "../../platform/storage/keys";
import { seatsOf, type Holdings } from "../../platform/storage/seats";
import { lockPlayersTokens, unlockPlayersTokens } from "./organiser";

const MOST_AT_ONCE = 50;

/** The player's seats and keys all go, since the next person at this browser may be someone else. */
export function signOut(): void {
  const { id, key } = currentAccount() ?? {};
  keys.seats.update((all) => all.filter(([, { owner }]) => !id || owner !== id));
  if (key) lockPlayersTokens(key);
  keys.nextKey.remove();
  keys.account.remove();
}

export function signIn({ id, name, key }: Account): void {
  if (currentAccount()?.id !== id) signOut();
  keys.account.set({ id, name, key });
  unlockPlayersTokens(key);
}

export function recoveryPage(key: string): string {
  return `/account#key=${key}`;
}

/** The next seats that the server has not been asked to adopt. */
export function seatsToAdopt(holdings: Holdings): { game: string; token: string }[] {
  return holdings
    .filter(([, holding]) => holding.owner === undefined && seatsOf(holding).length === 1)
    .map(([game, { white, black }]) => ({ game, token: white ?? black ?? "" }))
    .slice(-MOST_AT_ONCE);
}

export async function adopt(seats: { game: string; token: string }[], id: string): Promise<void> {
  const { adopted } = await ask<{ adopted: string[] }>("/me/seats", BY_KEY, { seats });
  keys.seats.update((all) =>
    all.map(([game, holding]) => [
      game,
      seats.some((seat) => seat.game === game)
        ? { ...holding, owner: adopted.includes(game) ? id : "" }
        : holding,
    ]),
  );
}
