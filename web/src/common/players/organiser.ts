// The tokens of the events that are organised from this browser.
import { t } from "@lingui/macro";
import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { ApiError, askAs, isTransient } from "../../platform/api/client";
import { locked, unlocked } from "../../platform/locking";
import { redirect, useFragment, usePath } from "../../platform/router";
import { currentAccount } from "../../platform/storage/account";
import { keys } from "../../platform/storage/keys";
import { useStored } from "../../platform/storage/storage";
import { useRequest } from "../../platform/useRequest";

const FALSE_LINK = t`That organiser’s link is cut short, or has been replaced. Ask for it again.`;

export function keepToken(id: string, token: string): void {
  keys.organised.update((tokens) => ({ ...tokens, [id]: token }));
  if (currentAccount()) keys.organisedByName.update((ids) => [...new Set([...ids, id])]);
}

export function forgetToken(id: string): void {
  keys.organised.update((tokens) =>
    Object.fromEntries(Object.entries(tokens).filter(([each]) => each !== id)),
  );
}

/** On signing out. Those that came with no name signed in are the browser's, and stay as they are. */
export function lockPlayersTokens(playersKey: string): void {
  for (const id of keys.organisedByName.get()) {
    const token = keys.organised.get()[id];
    if (token) keys.organisedLocked.update((all) => [...all, locked([id, token], playersKey)]);
    forgetToken(id);
  }
  releasePlayersTokens();
}

/** On signing in. */
export function unlockPlayersTokens(playersKey: string): void {
  for (const text of keys.organisedLocked.get()) {
    const entry = unlocked(text, playersKey);
    if (!v.is(v.tuple([v.string(), v.string()]), entry)) continue;
    if (!keys.organised.get()[entry[0]]) keepToken(...entry);
    keys.organisedLocked.update((all) => all.filter((each) => each !== text));
  }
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

async function isTrue(id: string, token: string): Promise<boolean> {
  // A messenger may end a link with an ellipsis, which no header can hold.
  if (!/^[!-~]+$/.test(token)) return false;
  try {
    await askAs({ token }, `/events/${id}/link`);
    return true;
  } catch (error) {
    if (error instanceof ApiError && !isTransient(error)) return false;
    throw error;
  }
}

/** A true organiser's link leaves its token here. Any link leaves the address clean for sharing. */
export function useOrganiserToken(id: string): { token?: string; problem: string } {
  const linked = useFragment().get("organiser");
  const path = usePath();
  const kept = useTokens()[id] || undefined;
  const [problem, setProblem] = useState("");
  const token = linked ?? kept;
  const { answer, isCurrent } = useRequest(token, () => isTrue(id, token ?? ""));
  useEffect(() => {
    if (token === undefined || !isCurrent) return;
    const isKept = keys.organised.get()[id] === token;
    if (answer && !isKept && linked) keepToken(id, token);
    if (!answer && isKept) forgetToken(id);
    if (linked === null) return;
    setProblem(answer ? "" : FALSE_LINK);
    redirect(path);
  }, [id, linked, token, answer, isCurrent, path]);
  return { token: kept, problem };
}
