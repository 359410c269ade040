import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { traitsOf } from "../../platform/api/traits";
import { ActionButton } from "../../ui/ActionButton";
import { countdownText, useTimeLeft } from "./Clock";
import type { Table } from "./table";

/** What a player can do about an opponent who has left. */
export function Claim({ table: { game, post } }: { table: Table }): JSX.Element | null {
  const left = useTimeLeft(game, game.claimIn ?? Infinity, game.claimIn !== null);
  if (game.claimIn === null) return null;
  const time = countdownText(left);
  if (left > 0)
    return (
      <p class="deadline">
        <Trans>
          Your opponent has left. You can claim the game in <strong>{time}</strong>.
        </Trans>
      </p>
    );
  return (
    <div role="status" class="offers">
      <div class="offer">
        <span>{t`Your opponent has left.`}</span>
        <ActionButton class="primary" action={() => post("claim-result")}>
          <Trans>Claim win</Trans>
        </ActionButton>
        {traitsOf(game.variant).hasDraws && (
          <ActionButton
            action={() => post("claim-result", { draw: true })}
          >{t`Call draw`}</ActionButton>
        )}
      </div>
    </div>
  );
}
