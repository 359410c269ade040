import { useLayoutEffect } from "preact/hooks";
import { currentAccount } from "../shared/account";
import { keys } from "../shared/keys";
import { redirect, useFragment, usePath } from "../shared/router";
import { useStored } from "../shared/storage";

export function keepToken(id: string, token: string): void {
  keys.organised.update((tokens) => ({ ...tokens, [id]: token }));
  if (token && currentAccount()) keys.organisedByName.update((ids) => [...ids, id]);
}

/** On signing out. Those that came with no name signed in are the browser's, and stay. */
export function forgetPlayersTokens(): void {
  for (const id of keys.organisedByName.get()) forgetToken(id);
  releasePlayersTokens();
}

/** Leaves them to the browser: with the player deleted, nothing else can run those events. */
export function releasePlayersTokens(): void {
  keys.organisedByName.remove();
}

export function useTokens(): Record<string, string> {
  return useStored(keys.organised)[0];
}

export function organiserPage(id: string, token: string): string {
  return `/events/${id}#organiser=${token}`;
}

/** An organiser's link leaves its token here, and the address clean for sharing. */
export function useOrganiserToken(id: string): string | undefined {
  const linked = useFragment().get("organiser");
  const path = usePath();
  const kept = useTokens()[id];
  useLayoutEffect(() => {
    if (!linked) return;
    // A false link must not take the place of the only true token.
    if (!kept) keepToken(id, linked);
    redirect(path);
  }, [id, linked, kept, path]);
  return kept;
}

export function forgetToken(id: string): void {
  keepToken(id, "");
}
