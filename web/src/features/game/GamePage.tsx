import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { forgetLink, notesKey, readLink } from "../../common/table/seatLinks";
import { ApiError, ask, askAs, isTransient } from "../../platform/api/client";
import { keepTrying } from "../../platform/api/retry";
import type { Seat, Snapshot } from "../../platform/api/types";
import { useRepeatShield } from "../../platform/repeats";
import { Link } from "../../platform/router";
import { BY_KEY, currentAccount, seatOfPlayer, useAccount } from "../../platform/storage/account";
import {
  followRematches,
  hold,
  holdingOf,
  useHoldings,
  type Claim,
} from "../../platform/storage/seats";
import { problemText, useRequest } from "../../platform/useRequest";
import { Room } from "./Room";

function sendClaim(id: string, { token, code, invite }: Claim): Promise<Seat> {
  if (!code) return ask(`/games/${id}/join`, BY_KEY, { invite, token });
  // It shows what it holds, so that it is refused the opponent's seat. A void key holds nothing.
  const { white, black } = holdingOf(id);
  const claim = (key?: string): Promise<Seat> =>
    askAs({ token: white ?? black, key }, `/games/${id}/claim`, { code, token });
  return claim(currentAccount()?.key).catch((error: unknown) => {
    if (error instanceof ApiError && error.status === 401) return claim();
    throw error;
  });
}

function sitDown(id: string, { code, invite, notes }: Claim, { color, token }: Seat): void {
  if (notes) notesKey(id, color).update((old) => ({ ...old, ...notes }));
  hold(id, { [color]: token, invite: code && invite });
}

/** Gets the game and any seat in it, for as long as that takes. */
export function GamePage({ id }: { id: string }): JSX.Element {
  useRepeatShield();
  const [invite, setInvite] = useState(() => readLink(id));
  const [notice, setNotice] = useState("");
  const holding = new Map(useHoldings()).get(id) ?? {};
  const account = useAccount();
  const first = useRequest(String([id, holding.owner]), async () => {
    const game = await ask<Snapshot>(`/games/${id}`);
    followRematches(game);
    return game;
  });

  useEffect(() => {
    // A link opened over the same game changes only the fragment.
    const reread = (): void => setInvite(readLink(id));
    window.addEventListener("hashchange", reread);
    return () => window.removeEventListener("hashchange", reread);
  }, [id]);

  const claimToken = holding.claim?.token;
  useEffect(() => {
    const { claim } = holdingOf(id);
    if (!claim) return;
    function settle(problem: string): void {
      setNotice(problem);
      setInvite(undefined);
      forgetLink();
    }
    return keepTrying(
      () => sendClaim(id, claim),
      (seat) => {
        settle("");
        sitDown(id, claim, seat);
      },
      (error) => {
        if (isTransient(error)) return setNotice(problemText(error));
        settle(problemText(error));
        hold(id, { ...holdingOf(id), claim: undefined });
      },
    );
  }, [id, claimToken]);

  if (first.answer && !holding.claim) {
    // The key is used even where there is a token, which a new key would void.
    const owned = first.answer.opponent !== "local" && seatOfPlayer(first.answer, account?.id);
    const seats = owned ? { [owned]: BY_KEY } : holding;
    return <Room first={first.answer} holding={seats} invite={invite} notice={notice} />;
  }
  const problem = first.problem || notice;
  return (
    <div class="page stack">
      <h1 aria-live="polite" class={problem ? "" : "quiet"}>
        {problem || (holding.claim ? t`Taking your seat…` : t`Connecting…`)}
      </h1>
      {problem && <Link to="/">{t`Start a game`}</Link>}
    </div>
  );
}
