import { plural, t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ClubPage } from "../../common/players/ClubPage";
import { PlayerName, ratingText } from "../../common/players/PlayerName";
import { offerChallenge } from "../../common/terms/offers";
import { ask } from "../../platform/api/client";
import { variantIds } from "../../platform/api/traits";
import type { Player, Variant } from "../../platform/api/types";
import { useAccount } from "../../platform/storage/account";
import { useRequest } from "../../platform/useRequest";
import { Choice } from "../../ui/Choice";
import { Problem } from "../../ui/Problem";
import { variantTitle } from "../../variants/wording";
import { History } from "./History";
import { RatingChart } from "./RatingChart";

function Ratings({ player: { id, ratings } }: { player: Player }): JSX.Element {
  const rated = variantIds().filter((variant) => ratings[variant]);
  const [chosen = rated[0], choose] = useState<Variant>();
  function label(variant: Variant): JSX.Element {
    const { rating = 0, provisional, games = 0 } = ratings[variant] ?? {};
    return (
      <>
        {variantTitle(variant)} <strong>{ratingText(rating, provisional)}</strong>
        <small>{plural(games, { one: "# game", other: "# games" })}</small>
      </>
    );
  }
  return (
    <section class="card stack">
      {chosen ? (
        <>
          <Choice
            legend={t`Ratings`}

            values={rated}
            chosen={chosen}
            label={label}
            onChoose={choose}
          />
          <RatingChart id={id} variant={chosen} />
        </>
      ) : (
        <p class="quiet">{t`No rated games yet.`}</p>
      )}
    </section>
  );
}

export function PlayerPage({ id }: { id: string }): JSX.Element {
  const account = useAccount();
  const { answer: player, problem } = useRequest(id, () => ask<Player>(`/players/${id}`));
  return (
    <ClubPage title={player?.name ?? ""}>
      <Problem text={problem} />
      {player && (
        <>
          <div class="row heading">
            <h1>
              <PlayerName name={player.name} bot={player.bot} />
            </h1>
            {account?.id !== id && (
              <button class="primary" onClick={() => offerChallenge(player.name)}>
                <Trans context="action">Challenge</Trans>
              </button>
            )}
          </div>
          <div class="narrow-and-wide">
            <Ratings player={player} />
            <History id={id} />
          </div>
        </>
      )}
    </ClubPage>
  );
}
