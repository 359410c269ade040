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
    ["variant", "Game", Object.fromEntries(variantIds().map((id) => [id, variantTitle(id)]))],
    ["color", "Side", { white: "White", black: "Black" }],
    ["result", "Result", { win: "Won", draw: "Drawn", loss: "Lost" }],
    ["rated", "Kind", { true: "Rated", false: "Casual" }],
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
    <section class="card stack history" aria-label="Games">
      <h2>Games</h2>
      <div class="filters">
        {filters().map(([name, label, names]) => (
          <Select
            key={name}
            label={label}
            options={[["", "All"], ...Object.entries(names)]}
            chosen={query.get(name) ?? ""}
            onChoose={(value) => redirect(page + withValue(name, value))}
          />
        ))}
        <label class="stack tight">
          <span class="quiet">Opponent</span>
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
      {games?.length === 0 && !problem && <p class="quiet">There are no such finished games.</p>}
      <ul>
        {games?.map((game) => (
          <li key={game.id}>
            <GameLink game={game} side={seatOfPlayer(game, id)} />
          </li>
        ))}
      </ul>
      <div class="row actions">
        {query.has("before") && (
          <button onClick={() => navigate(page + withValue("before", ""))}>Newest</button>
        )}
        {answer?.more && (
          <button
            onClick={() => navigate(page + withValue("before", answer.games.at(-1)?.id ?? ""))}
          >
            Older
          </button>
        )}
        {Boolean(games?.length) && (
          <DownloadButton
            path={`${page}/pgn${withValue("before", "")}`}
            token={BY_KEY}
            fileName="games.pgn"
          >
            Download all as PGN
          </DownloadButton>
        )}
      </div>
    </section>
  );
}
