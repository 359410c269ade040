import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Challenge, GameLink, ownSeat } from "../../common/players/GameEntry";
import { useMyGames } from "../../common/players/myGames";
import { backend } from "../../platform/api/backend";
import { ask } from "../../platform/api/client";
import type { Summary } from "../../platform/api/types";
import { followRematches } from "../../platform/storage/seats";
import { useRequest } from "../../platform/useRequest";
import { PAGE, REFRESH_MS, useOwnGames } from "./useOwnGames";

interface ListProps {
  title: string;
  empty: string;
  games: Summary[] | undefined;
  row: (game: Summary) => JSX.Element;
  footer?: JSX.Element | false;
}

function GameList({ title, empty, games, row, footer }: ListProps): JSX.Element {
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      {games?.length ? (
        <ul>
          {games.map((game) => (
            <li key={game.id}>{row(game)}</li>
          ))}
        </ul>
      ) : (
        <p class="quiet">{games ? empty : t`Loading…`}</p>
      )}
      {footer}
    </section>
  );
}

export function GameLists(): JSX.Element {
  const [first, setFirst] = useState(0);
  const { games, count, holdings, problem } = useOwnGames(first);
  const hasLobby = backend().offers.otherDevices;
  const lobby = useRequest(
    hasLobby ? "lobby" : undefined,
    async () => {
      const answer = await ask<{ challenges: Summary[]; live: Summary[] }>("/lobby");
      answer.live.forEach(followRematches);
      return answer;
    },
    REFRESH_MS,
  );
  const named = useMyGames();
  const ofOthers = (games?: Summary[]) =>
    games?.filter((game) => !holdings.has(game.id) && !ownSeat(game));

  return (
    <div class="lists">
      <p role="status" class="problem">
        {lobby.problem || problem}
      </p>
      {named.challenges.length > 0 && (
        <GameList
          title={t`Challenges to you`}
          empty=""
          games={named.challenges}
          row={(game) => <Challenge game={game} />}
        />
      )}
      <GameList
        title={t`My games`}
        empty={t`Games that you play in this browser appear here.`}
        games={games}
        row={(game) => <GameLink game={game} holding={holdings.get(game.id)} />}
        footer={
          (count > PAGE || first > 0) && (
            <div class="row actions">
              <button disabled={first === 0} onClick={() => setFirst(first - PAGE)}>
                <Trans>Newer</Trans>
              </button>
              <button disabled={first + PAGE >= count} onClick={() => setFirst(first + PAGE)}>
                <Trans>Older</Trans>
              </button>
            </div>
          )
        }
      />
      {hasLobby && (
        <>
          <GameList
            title={t`Open challenges`}
            empty={t`Nobody is waiting. Choose Anyone above to post a challenge.`}
            games={ofOthers(lobby.answer?.challenges)}
            row={(game) => <Challenge game={game} />}
          />
          <GameList
            title={t`Live games`}
            empty={t`Nobody else is playing just now.`}
            games={ofOthers(lobby.answer?.live)}
            row={(game) => <GameLink game={game} />}
          />
        </>
      )}
    </div>
  );
}
