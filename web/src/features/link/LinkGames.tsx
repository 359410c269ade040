import type { JSX } from "preact";
import { idOf, stageOf, type Seat } from "../../common/links/seat";
import { pageOf, storedBoard, useSeats } from "../../common/links/store";
import { Link, navigate } from "../../platform/router";
import { capital, dateText, winnerOf } from "../../platform/words";
import { MiniBoard } from "../../ui/board/MiniBoard";
import { variantTitle } from "../../variants/wording";

function stateOf(seat: Seat): [text: string, tone: string] {
  switch (stageOf(seat)) {
    case "marking":
      return ["Marking", "urgent"];
    case "moving":
      return ["Your move", "urgent"];
    case "sending":
      return ["Send your link", "urgent"];
    case "behind":
      return ["Catch up", "urgent"];
    case "waiting":
    case "finished": {
      // The result may be known before the opponent has opened their marks.
      const { ending } = seat.game;
      if (!ending) return ["Waiting", ""];
      const winner = winnerOf(ending.result);
      if (!winner) return ["Draw", ""];
      return winner === seat.me ? ["Won", "won"] : ["Lost", "beaten"];
    }
  }
}

function Entry({ seat }: { seat: Seat }): JSX.Element {
  const { game, me, created } = seat;
  const [text, tone] = stateOf(seat);
  return (
    <Link to={pageOf(idOf(seat))} class="entry listed">
      <MiniBoard board={storedBoard(idOf(seat))} bottom={me} />
      <span class="stack">
        <strong>{variantTitle(game.variant)}</strong>
        <small>
          {dateText(created)}
          {seat.copy && " · From a backup"}
        </small>
        <span class="row">
          <small class={`side ${me}`}>as {capital(me)}</small>
          <span class={`chip ${tone}`}>{text}</span>
        </span>
      </span>
    </Link>
  );
}

/** This browser's games by link. */
export function LinkGames({ offersPaste = true }: { offersPaste?: boolean }): JSX.Element {
  const seats = useSeats();
  return (
    <section class="card stack link-games" aria-label="Games by link">
      <div class="row">
        <h2>Games by link</h2>
        {offersPaste && <button onClick={() => navigate("/link")}>Paste a link</button>}
      </div>
      {seats.length > 0 ? (
        <ul>
          {seats.map((seat) => (
            <li key={idOf(seat)}>
              <Entry seat={seat} />
            </li>
          ))}
        </ul>
      ) : (
        <p class="quiet">Play a distant friend by sending a link after each move.</p>
      )}
    </section>
  );
}
