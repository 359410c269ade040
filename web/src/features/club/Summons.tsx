import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useMyGames } from "../../common/players/myGames";
import { watchGame } from "../../platform/api/live";
import type { Snapshot, Summary } from "../../platform/api/types";
import { navigate, usePath } from "../../platform/router";
import { playSound } from "../../platform/sound";
import { stopHosting } from "../../platform/storage/hosting";
import { keys } from "../../platform/storage/keys";
import { seatsOf, useHoldings } from "../../platform/storage/seats";
import { useStored } from "../../platform/storage/storage";

function Banner({ id, text, rings }: { id: string; text: string; rings: boolean }): JSX.Element {
  useEffect(() => void (rings && playSound("start")), [id, rings]);
  return (
    <p role="alert" class="summons">
      <span>{text}</span>
      <button class="primary" data-once onClick={() => navigate(`/game/${id}`)}>
        <Trans>Go to the game</Trans>
      </button>
    </p>
  );
}

/** While it waits, the seat's socket keeps the challenge in the lobby. After that it only watches. */
function Hosted({ id, token }: { id: string; token?: string }): JSX.Element | null {
  const [phase, setPhase] = useState<Snapshot["phase"]>("waiting");
  const proof = phase === "waiting" ? token : undefined;
  useEffect(
    () =>
      watchGame(id, proof, {
        onSnapshot: (game) => (game.phase === "over" ? stopHosting(id) : setPhase(game.phase)),
        onUnseated: () => stopHosting(id),
      }),
    [id, proof],
  );
  return phase === "waiting" ? null : (
    <Banner id={id} text={t`Your challenge was accepted.`} rings />
  );
}

/** A clock is running in it, or its round will not wait. */
function isPressing({ phase, opponent, timeControl, event }: Summary): boolean {
  const isAgainstSomeone = opponent === "friend" || opponent === "anyone";
  const isLive = timeControl ? !timeControl.days : false;
  return phase !== "waiting" && isAgainstSomeone && (isLive || (event !== null && !timeControl));
}

/** Calls the player, on any other page, to a game that has begun without them. */
export function Summons(): JSX.Element {
  const path = usePath();
  const holdings = new Map(useHoldings());
  const isElsewhere = (id: string): boolean => path !== `/game/${id}`;
  const hosted = useStored(keys.hosting)[0].filter(isElsewhere);
  const pressing = useMyGames().games.filter(
    (game) => isPressing(game) && isElsewhere(game.id) && !hosted.includes(game.id),
  );
  const game = pressing.find(({ plies }) => plies < 2) ?? pressing[0];
  const isNew = game !== undefined && game.plies < 2;
  const begun = game?.event ? t`Your round has begun.` : t`Your game has begun.`;
  return (
    <div class="summonses">
      {game && (
        <Banner id={game.id} text={isNew ? begun : t`Your game is going on.`} rings={isNew} />
      )}
      {hosted.map((id) => {
        const holding = holdings.get(id) ?? {};
        const [seat] = seatsOf(holding);
        return seat && <Hosted key={id} id={id} token={holding[seat]} />;
      })}
    </div>
  );
}
