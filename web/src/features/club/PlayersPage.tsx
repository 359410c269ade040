import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ClubPage } from "../../common/players/ClubPage";
import { PlayerName, ratingText } from "../../common/players/PlayerName";
import { useNamesFrom } from "../../common/players/useNamesFrom";
import { ask } from "../../platform/api/client";
import { isVariant, variantIds } from "../../platform/api/traits";
import type { Schemas } from "../../platform/api/types";
import { numberText } from "../../platform/messages/intl";
import { redirect, useQuery } from "../../platform/router";
import { useRequest } from "../../platform/useRequest";
import { Choice } from "../../ui/Choice";
import { Problem } from "../../ui/Problem";
import { DEFAULT_VARIANTS, variantTitle } from "../../variants/wording";

type Name = Schemas["Name"];

function Search(): JSX.Element {
  const [typed, setTyped] = useState("");
  const found = useNamesFrom(typed);
  return (
    <section class="card stack">
      <h2>{t`Find a player`}</h2>
      <input
        type="search"
        aria-label={t`The start of a name`}
        placeholder={t`The start of a name`}
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      {found?.length === 0 && <p class="quiet">{t`Nobody here has such a name.`}</p>}
      <ul>
        {found?.map((player) => (
          <li key={player.id} class="entry">
            <PlayerName {...player} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Ranking(): JSX.Element {
  const asked = useQuery().get("variant");
  const variant = isVariant(asked) ? asked : DEFAULT_VARIANTS.toPlay;
  const { answer, isCurrent, problem } = useRequest(variant, () =>
    ask<{ players: (Name & Schemas["Rating"])[] }>(`/ranking?variant=${variant}`),
  );
  const players = isCurrent ? answer?.players : undefined;
  return (
    <section class="card stack">
      <h2>{t`Ranking`}</h2>
      <Choice
        legend={t({ message: "Game", context: "variant" })}

        values={variantIds()}
        chosen={variant}
        label={variantTitle}
        onChoose={(chosen) => redirect(`/players?variant=${chosen}`)}
      />
      <Problem text={problem} />
      {players?.length === 0 && (
        <p class="quiet">
          <Trans>Nobody has played a rated game of it yet.</Trans>
        </p>
      )}
      {Boolean(players?.length) && (
        <table class="figures-table">
          <thead>
            <tr>
              <th>#</th>
              <th class="name">{t`Player`}</th>
              <th>{t`Rating`}</th>
              <th>{t`Games`}</th>
            </tr>
          </thead>
          <tbody>
            {players?.map(({ id, name, bot, rating, provisional, games }, index) => (
              <tr key={id}>
                <td>{index + 1}</td>
                <td class="name">
                  <PlayerName id={id} name={name} bot={bot} />
                </td>
                <td>{ratingText(rating, provisional)}</td>
                <td>{numberText(games)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="quiet">
        <Trans>A rating with a ? rests on few recent games, and is listed after the rest.</Trans>
      </p>
    </section>
  );
}

export function PlayersPage(): JSX.Element {
  return (
    <ClubPage title={t`Players`}>
      <h1>{t`Players`}</h1>
      <div class="lists">
        <Ranking />
        <Search />
      </div>
    </ClubPage>
  );
}
