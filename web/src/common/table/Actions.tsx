import type { ComponentChildren, JSX } from "preact";
import { makeOffer } from "./Offers";
import type { Table } from "./table";
import { traitsOf } from "../../platform/api/traits";
import type { Color } from "../../platform/api/types";
import { capital } from "../../platform/words";
import { ActionButton } from "../../ui/ActionButton";
import { ConfirmedButton } from "../../ui/ConfirmedButton";
import { DownloadButton } from "../../ui/DownloadButton";

/** What a player can do in a game besides move. */
export function Actions({
  table,
  me,
  children,
}: {
  table: Table;
  me: Color;
  children?: ComponentChildren;
}): JSX.Element {
  const { game, post } = table;
  const isLocal = game.opponent === "local";
  const isPlaying = game.phase === "playing";
  const hasDraws = isPlaying && traitsOf(game.variant).hasDraws;
  const canTakeBack = isLocal
    ? game.history.length > 0
    : game.can.takeback && !game.offers.takeback;
  return (
    <div class="row actions play-actions">
      {children}
      {isPlaying && !game.rated && !game.event && (
        <ActionButton
          key="takeback"
          disabled={!canTakeBack}
          action={() => makeOffer(table, "takeback")}
        >
          Take back
        </ActionButton>
      )}
      {hasDraws && isLocal && (
        <ConfirmedButton
          key="agree"
          label="Offer draw"
          question="Do both players agree to a draw?"
          yes="Yes, draw"
          disabled={!game.can.draw}
          action={() => makeOffer(table, "draw")}
        />
      )}
      {hasDraws && !isLocal && (
        <ActionButton
          key="draw"
          disabled={!game.can.draw || game.offers.draw !== null}
          action={() => makeOffer(table, "draw")}
        >
          Offer draw
        </ActionButton>
      )}
      {game.can.abort ? (
        <ActionButton key="abort" action={() => post("abort")}>
          Abort
        </ActionButton>
      ) : (
        <ConfirmedButton
          key="resign"
          label="Resign"
          question={`Resign as ${capital(me)}?`}
          yes="Yes, resign"
          disabled={!isPlaying}
          action={() => post("resign")}
        />
      )}
    </div>
  );
}

export function DownloadPgn({
  table: { game, token, isSecretive },
}: {
  table: Table;
}): JSX.Element {
  // A file on a shared device is open to both players.
  return (
    <DownloadButton
      path={`/games/${game.id}/pgn`}
      token={isSecretive ? undefined : token}
      fileName={`${game.variant}-${game.id}.pgn`}
      label="Download PGN"
    >
      PGN
    </DownloadButton>
  );
}
