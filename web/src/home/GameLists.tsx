import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ask } from "../api/client";
import type { Seat, Summary } from "../api/types";
import { Link, navigate } from "../shared/router";
import { hold, useHoldings, type Holding } from "../shared/seats";
import { useAnswer } from "../shared/useAnswer";
import { other, sentence, timeControlText, VARIANT_NAMES } from "../shared/words";

const REFRESH_MS = 3000;
const PAGE = 10;

function stateOf(game: Summary, holding?: Holding): string {
  if (game.phase === "over")
    return game.result === "*" ? "Aborted" : game.result.replaceAll("1/2", "½");
  if (game.phase !== "playing") return game.phase === "waiting" ? "Waiting" : "Marking";
  return holding?.[game.turn] ? "Your move" : `Move ${Math.floor(game.plies / 2) + 1}`;
}

function Terms({ game, detail }: { game: Summary; detail?: string }): JSX.Element {
  const against = {
    computer: `computer, level ${game.level}`,
    local: "one device",
    friend: "",
    anyone: "",
  }[game.opponent];
  return (
    <span>
      <strong>{VARIANT_NAMES[game.variant]}</strong>
      <small>
        {[timeControlText(game.timeControl), against, game.setUp && "set-up position", detail]
          .filter(Boolean)
          .join(" · ")}
      </small>
    </span>
  );
}

function GameLink({ game, holding }: { game: Summary; holding?: Holding }): JSX.Element {
  const state = stateOf(game, holding);
  return (
    <Link to={`/game/${game.id}`} class="entry">
      <Terms game={game} />
      <span class={state === "Your move" ? "chip urgent" : "chip"}>{state}</span>
    </Link>
  );
}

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
        <p class="quiet">{empty}</p>
      )}
      {footer}
    </section>
  );
}

export function GameLists(): JSX.Element {
  const holdings = new Map(
    useHoldings()
      .filter(([, { white, black }]) => white ?? black)
      .reverse(),
  );
  const [first, setFirst] = useState(0);
  const [problem, setProblem] = useState("");
  const ids = [...holdings.keys()].slice(first, first + PAGE);
  const mine = useAnswer<{ games: Summary[] }>(
    ids.length > 0 ? `/games?ids=${ids.join(",")}` : undefined,
    REFRESH_MS,
  );
  const lobby = useAnswer<{ challenges: Summary[]; live: Summary[] }>("/lobby", REFRESH_MS);
  const ofOthers = (games?: Summary[]) => games?.filter(({ id }) => !holdings.has(id));

  async function accept(id: string): Promise<void> {
    try {
      const seat = await ask<Seat>(`/games/${id}/join`, undefined, {});
      hold(id, { [seat.color]: seat.token });
      navigate(`/game/${id}`);
    } catch (error) {
      setProblem(sentence(error));
    }
  }

  return (
    <div class="lists">
      <GameList
        title="My games"
        empty="Games that you play in this browser appear here."
        games={mine?.games}
        row={(game) => <GameLink game={game} holding={holdings.get(game.id)} />}
        footer={
          holdings.size > PAGE && (
            <div class="row actions">
              <button disabled={first === 0} onClick={() => setFirst(first - PAGE)}>
                Newer
              </button>
              <button
                disabled={first + PAGE >= holdings.size}
                onClick={() => setFirst(first + PAGE)}
              >
                Older
              </button>
            </div>
          )
        }
      />
      <GameList
        title="Open challenges"
        empty="Nobody is waiting. Choose Anyone above to post a challenge."
        games={ofOthers(lobby?.challenges)}
        row={(game) => (
          <div class="entry">
            <Terms game={game} detail={`you play ${other(game.host)}`} />
            <button class="primary" onClick={() => accept(game.id)}>
              Accept
            </button>
          </div>
        )}
        footer={
          <p role="alert" class="problem">
            {problem}
          </p>
        }
      />
      <GameList
        title="Live games"
        empty="Nobody else is playing just now."
        games={ofOthers(lobby?.live)}
        row={(game) => <GameLink game={game} />}
      />
    </div>
  );
}
