import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { GameLink } from "../../common/players/GameEntry";
import { ask } from "../../platform/api/client";
import { variantIds } from "../../platform/api/traits";
import type { Summary } from "../../platform/api/types";
import { navigate, redirect, useQuery } from "../../platform/router";
import { BY_KEY, seatOfPlayer } from "../../platform/storage/account";
import { useRequest } from "../../platform/useRequest";
import { DownloadButton } from "../../ui/DownloadButton";
import { Problem } from "../../ui/Problem";
import { Select } from "../../ui/Select";
import { variantTitle } from "../../variants/wording";

/** Each parameter of the query, with its label and its values' names. */
function filters(): [string, string, Record<string, string>][] {
  return [
    [
      "variant",
      t({ message: "Game", context: "variant" }),
      Object.fromEntries(variantIds().map((id) => [id, variantTitle(id)])),
    ],
    ["color", t`Side`, { white: t`White`, black: t`Black` }],
    ["result", t`Result`, { win: t`Won`, draw: t`Drawn`, loss: t`Lost` }],
    ["rated", t`Kind`, { true: t`Rated`, false: t`Casual` }],
  ];
}

/** A player's finished games. The filters are in the address, so they outlast Back and a reload. */
export function History({ id }: { id: string }): JSX.Element {
  const query = useQuery();
  function withValue(name: string, value: string): string {
    const changed = new URLSearchParams(query);
    changed.delete("before");
    if (value) changed.set(name, value);
    else changed.delete(name);
    return `?${changed}`;
  }
  const page = `/players/${id}`;
  const path = `${page}/games?${query}`;
  const { answer, problem } = useRequest(path, () =>
    ask<{ games: Summary[]; more: boolean }>(path, BY_KEY),
  );
  const games = problem ? [] : answer?.games;
  return (
    <section class="card stack history" aria-label={t`Games`}>
      <h2>{t`Games`}</h2>
      <div class="filters">
        {filters().map(([name, label, names]) => (
          <Select
            key={name}
            label={label}
            options={[["", t`All`], ...Object.entries(names)]}
            chosen={query.get(name) ?? ""}
            onChoose={(value) => redirect(page + withValue(name, value))}
          />
        ))}
        <label class="stack tight">
          <span class="quiet">{t`Opponent`}</span>
          <input
            type="search"
            defaultValue={query.get("opponent") ?? ""}
            onChange={({ currentTarget }) =>
              redirect(page + withValue("opponent", currentTarget.value.trim()))
            }
          />
        </label>
      </div>
      <Problem text={problem} />
      {games?.length === 0 && !problem && (
        <p class="quiet">
          <Trans>There are no such finished games.</Trans>
        </p>
      )}
      <ul>
        {games?.map((game) => (
          <li key={game.id}>
            <GameLink game={game} side={seatOfPlayer(game, id)} />
          </li>
        ))}
      </ul>
      <div class="row actions">
        {query.has("before") && (
          <button onClick={() => navigate(page + withValue("before", ""))}>{t`Newest`}</button>
        )}
        {answer?.more && (
          <button
            onClick={() => navigate(page + withValue("before", answer.games.at(-1)?.id ?? ""))}
          >
            <Trans>Older</Trans>
          </button>
        )}
        {Boolean(games?.length) && (
          <DownloadButton
            path={`${page}/pgn${withValue("before", "")}`}
            token={BY_KEY}
            fileName="games.pgn"
          >
            <Trans>Download all as PGN</Trans>
          </DownloadButton>
        )}
      </div>
    </section>
  );
}
