import { t, Trans } from "@lingui/macro";
import type { ComponentChildren, JSX } from "preact";
import { traitsOf } from "../../platform/api/traits";
import type { Color } from "../../platform/api/types";
import { colorName } from "../../platform/names";
import { ActionButton } from "../../ui/ActionButton";
import { ConfirmedButton } from "../../ui/ConfirmedButton";
import { DownloadButton } from "../../ui/DownloadButton";
import { makeOffer } from "./Offers";
import type { Table } from "./table";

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
  const side = colorName(me);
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
          <Trans>Take back</Trans>
        </ActionButton>
      )}
      {hasDraws && isLocal && (
        <ConfirmedButton
          key="agree"
          label={t`Offer draw`}
          question={t`Do both players agree to a draw?`}
          yes={t`Yes, draw`}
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
          <Trans>Offer draw</Trans>
        </ActionButton>
      )}
      {game.can.abort ? (
        <ActionButton key="abort" action={() => post("abort")}>
          <Trans>Abort</Trans>
        </ActionButton>
      ) : (
        <ConfirmedButton
          key="resign"
          label={t`Resign`}
          question={t`Resign as ${side}?`}
          yes={t`Yes, resign`}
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
      label={t`Download PGN`}
    >
      PGN
    </DownloadButton>
  );
}
