import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { idOf, stageOf, type Seat } from "../../common/links/seat";
import { forget } from "../../common/links/store";
import { Link, redirect } from "../../platform/router";
import { dateText } from "../../platform/words";
import { Dialog } from "../../ui/Dialog";
import { variantTitle } from "../../variants/wording";

/** What is being played. */
export function LinkTerms({ seat }: { seat: Seat }): JSX.Element {
  const { game, created } = seat;
  const [isAsking, setAsking] = useState(false);

  function remove(): void {
    forget(idOf(seat));
    redirect("/");
  }

  return (
    <section class="card stack terms">
      <div>
        <h1>{variantTitle(game.variant)} · By link</h1>
        <p class="quiet">
          {dateText(created)} · {game.start && "Set-up position · "}Kept in this browser ·{" "}
          <Link to={`/rules/${game.variant}`}>Rules</Link>
        </p>
      </div>
      <div class="row actions">
        <button onClick={() => setAsking(true)}>Delete</button>
      </div>
      {isAsking && (
        <Dialog title="Delete this game?" onCancel={() => setAsking(false)}>
          {stageOf(seat) !== "finished" && (
            <p>No link can bring back your seat, and your opponent will not be told.</p>
          )}
          <button class="danger" onClick={remove}>
            Yes, delete
          </button>
        </Dialog>
      )}
    </section>
  );
}
