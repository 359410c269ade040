import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { idsToFollow, liveSeats } from "../../common/links/live/store";
import type { LiveSeat } from "../../common/links/live/types";
import { idOf, stageOf, type Seat } from "../../common/links/seat";
import { pageOf, storedBoard, useSeats } from "../../common/links/store";
import type { Color, Result, Variant } from "../../platform/api/types";
import { dateText } from "../../platform/messages/intl";
import { Link, navigate } from "../../platform/router";
import { winnerOf } from "../../platform/words";
import { MiniBoard } from "../../ui/board/MiniBoard";
import { variantTitle } from "../../variants/wording";

type State = [text: string, tone: string];

interface Listed {
  id: string;
  variant: Variant;
  me: Color;
  created: number;
  note?: string;
  state: State;
}

const STATES = {
  marking: [t`Marking`, "urgent"],
  moving: [t`Your move`, "urgent"],
  sending: [t`Send your link`, "urgent"],
  behind: [t`Catch up`, "urgent"],
  waiting: [t`Waiting`, ""],
  inviting: [t`Invitation`, ""],
  taken: [t`Seat taken`, ""],
} satisfies Record<string, State>;

function resultState(result: Result, me: Color): State {
  const winner = winnerOf(result);
  if (!winner) return [result === "*" ? t`No result` : t`Draw`, ""];
  return winner === me ? [t`Won`, "won"] : [t`Lost`, "beaten"];
}

function listed(seat: Seat): Listed {
  const { game, me, created, copy } = seat;
  const stage = stageOf(seat);
  // The result may be known before the opponent has opened their marks.
  const isOver = stage === "finished" || (stage === "waiting" && game.ending);
  const state = isOver ? resultState(game.ending?.result ?? "*", me) : STATES[stage];
  return {
    id: idOf(seat),
    variant: game.variant,
    me,
    created,
    state,
    note: copy && t`From a backup`,
  };
}

function listedLive({ id, terms, me, created, summary: { stage, result } }: LiveSeat): Listed {
  const state = stage === "over" ? resultState(result, me) : STATES[stage];
  return { id, variant: terms.variant, me, created, state, note: t`Live` };
}

function Entry({ id, variant, me, created, note, state: [text, tone] }: Listed): JSX.Element {
  return (
    <Link to={pageOf(id)} class="entry listed">
      <MiniBoard board={storedBoard(id)} bottom={me} />
      <span class="stack">
        <strong>{variantTitle(variant)}</strong>
        <small>{[dateText(created), note].filter(Boolean).join(" · ")}</small>
        <span class="row">
          <small class={`side ${me}`}>{me === "white" ? t`as White` : t`as Black`}</small>
          <span class={`chip ${tone}`}>{text}</span>
        </span>
      </span>
    </Link>
  );
}

/** A browser with no live game loads no relay code. If that cannot be fetched, the list stays as stored. */
function useFollowing(ids: string[]): void {
  const key = ids.sort().join();
  useEffect(() => {
    if (!key) return;
    const following = import("../../common/links/live/home").then(
      ({ follow }) => follow(key.split(",")),
      () => undefined,
    );
    return () => void following.then((stop) => stop?.());
  }, [key]);
}

/** This browser's games by link. */
export function LinkGames({ offersPaste = true }: { offersPaste?: boolean }): JSX.Element {
  const games = [...useSeats().map(listed), ...liveSeats().map(listedLive)];
  useFollowing(idsToFollow(Date.now()));
  return (
    <section class="card stack link-games" aria-label={t`Games by link`}>
      <div class="row">
        <h2>{t`Games by link`}</h2>
        {offersPaste && <button onClick={() => navigate("/link")}>{t`Paste a link`}</button>}
      </div>
      {games.length > 0 ? (
        <ul>
          {games
            .sort((a, b) => b.created - a.created)
            .map((game) => (
              <li key={game.id}>
                <Entry {...game} />
              </li>
            ))}
        </ul>
      ) : (
        <p class="quiet">{t`If a friend has sent you a link or a code, paste it here.`}</p>
      )}
    </section>
  );
}
