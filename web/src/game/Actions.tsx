import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { send } from "../api/client";
import type { Offer } from "../api/types";
import { CopyField } from "../shared/CopyField";
import { Dialog } from "../shared/Dialog";
import { saveAs } from "../shared/download";
import { navigate } from "../shared/router";
import { other, sentence } from "../shared/words";
import { goToRematch } from "./rematch";
import type { Table } from "./table";

const OFFERS: Record<Offer, { button: string; made: string; received: string }> = {
  draw: {
    button: "Offer draw",
    made: "You have offered a draw.",
    received: "Your opponent offers a draw.",
  },
  takeback: {
    button: "Take back",
    made: "You have asked to take back.",
    received: "Your opponent asks to take back.",
  },
  rematch: {
    button: "Rematch",
    made: "You have offered a rematch.",
    received: "Your opponent offers a rematch.",
  },
};

export function OpenOffers({ table: { game, me, post } }: { table: Table }): JSX.Element {
  const open = (Object.keys(OFFERS) as Offer[]).filter(
    (offer) => me && game.offers[offer] && game.opponent !== "local",
  );
  return (
    <div aria-live="polite" class="offers">
      {open.map((offer) => {
        const mine = game.offers[offer] === me;
        return (
          <div class="offer row" key={offer}>
            <span>{mine ? OFFERS[offer].made : OFFERS[offer].received}</span>
            {!mine && (
              <button class="primary" onClick={() => post(offer, { agree: true })}>
                Accept
              </button>
            )}
            <button onClick={() => post(offer, { agree: false })}>
              {mine ? "Withdraw" : "Decline"}
            </button>
          </div>
        );
      })}
    </div>
  );
}

export function Actions({ table }: { table: Table }): JSX.Element {
  const { game, me, token, post, tell } = table;
  const [confirming, setConfirming] = useState<"resign" | "draw">();
  const [seatCode, setSeatCode] = useState<string>();
  const local = game.opponent === "local";

  async function makeOffer(offer: Offer): Promise<void> {
    // At one device the side that has just moved asks, and the other agrees.
    if (local && !(await post(offer, { agree: true }, other(game.turn)))) return;
    const answer = await post<{ result: string }>(offer, { agree: true }, local ? game.turn : me);
    if (offer === "draw" && game.opponent === "computer" && answer?.result === "*")
      tell("The computer plays on.");
  }

  async function download(): Promise<void> {
    saveAs(
      await (await send(`/games/${game.id}/pgn`, token)).blob(),
      `${game.variant}-${game.id}.pgn`,
    );
  }

  function confirm(): void {
    setConfirming(undefined);
    void (confirming === "resign" ? post("resign") : makeOffer("draw"));
  }

  const playing = me && game.phase === "playing";
  const canTakeBack = local ? game.history.length > 0 : game.can.takeback && !game.offers.takeback;
  const { rematch } = game;
  return (
    <div class="row actions">
      {me && game.can.rematch && !game.offers.rematch && (
        <button class="primary" onClick={() => makeOffer("rematch")}>
          {OFFERS.rematch.button}
        </button>
      )}
      {game.phase === "over" && game.history.length > 0 && (
        <button
          class="primary"
          onClick={() => navigate(`/analysis#game=${game.id}&side=${me ?? "white"}`)}
        >
          Review
        </button>
      )}
      {rematch && (
        <button class="primary" onClick={() => goToRematch(game.id, rematch)}>
          Go to the rematch
        </button>
      )}
      {me && game.can.abort && <button onClick={() => post("abort")}>Abort</button>}
      {playing && (
        <button disabled={!canTakeBack} onClick={() => makeOffer("takeback")}>
          {OFFERS.takeback.button}
        </button>
      )}
      {playing && game.can.draw && (
        <button
          disabled={game.offers.draw !== null}
          onClick={() => (local ? setConfirming("draw") : makeOffer("draw"))}
        >
          {OFFERS.draw.button}
        </button>
      )}
      {playing && !game.can.abort && (
        <button onClick={() => setConfirming("resign")}>Resign</button>
      )}
      {game.history.length > 0 && (
        <button
          aria-label="Download PGN"
          onClick={() => download().catch((error: unknown) => tell(sentence(error)))}
        >
          PGN
        </button>
      )}
      {me && !local && game.phase !== "over" && (
        <button onClick={async () => setSeatCode((await post<{ code: string }>("transfer"))?.code)}>
          Switch device
        </button>
      )}
      {confirming && (
        <Dialog
          title={confirming === "resign" ? `Resign as ${me}?` : "Do both players agree to a draw?"}
          onCancel={() => setConfirming(undefined)}
        >
          <button class="danger" onClick={confirm}>
            {confirming === "resign" ? "Yes, resign" : "Yes, draw"}
          </button>
        </Dialog>
      )}
      {seatCode && (
        <Dialog title="Move your seat" cancelLabel="Close" onCancel={() => setSeatCode(undefined)}>
          <p>
            Open this link on your other device. It works once, and whoever opens it takes your
            seat.
          </p>
          <CopyField
            label="Seat link"
            text={`${location.origin}/game/${game.id}#seat=${seatCode}`}
          />
        </Dialog>
      )}
    </div>
  );
}
