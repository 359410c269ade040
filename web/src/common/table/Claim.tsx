import type { JSX } from "preact";
import { traitsOf } from "../../platform/api/traits";
import { ActionButton } from "../../ui/ActionButton";
import { countdownText, useTimeLeft } from "./Clock";
import type { Table } from "./table";

/** What a player can do about an opponent who has left. */
export function Claim({ table: { game, post } }: { table: Table }): JSX.Element | null {
  const left = useTimeLeft(game, game.claimIn ?? Infinity, game.claimIn !== null);
  if (game.claimIn === null) return null;
  if (left > 0)
    return (
      <p class="deadline">
        Your opponent has left. You can claim the game in <strong>{countdownText(left)}</strong>.
      </p>
    );
  return (
    <div role="status" class="offers">
      <div class="offer">
        <span>Your opponent has left.</span>
        <ActionButton class="primary" action={() => post("claim-result")}>
          Claim win
        </ActionButton>
        {traitsOf(game.variant).hasDraws && (
          <ActionButton action={() => post("claim-result", { draw: true })}>Call draw</ActionButton>
        )}
      </div>
    </div>
  );
}
