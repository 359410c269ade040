import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { traitsOf } from "../../platform/api/traits";
import type { Position, Square } from "../../platform/api/types";
import { percentText } from "../../platform/messages/intl";
import { percent } from "../../platform/words";

/** Odds that are not certain never read as none or all. */
export function oddsText(odds: number): string {
  return percentText(odds === 0 || odds === 1 ? odds : percent(odds) / 100);
}

interface Props {
  position: Position;
  selected?: Square;
  /** The engine's, by square, where they have been asked for. */
  beliefs?: Record<Square, number>;
}

/** The odds of a selected piece whose status is unknown, each by its name. */
export function OddsNote({ position, selected, beliefs }: Props): JSX.Element | null {
  const { id = "", odds } = position.pieces.find(({ square }) => square === selected) ?? {};
  if (odds === undefined || odds === 0 || odds === 1) return null;
  const usual = position.hasQuota ? traitsOf(position.variant).usualMarks?.[id] : undefined;
  const figures = [
    [t`Counting odds`, odds],
    [t`Strong players mark it`, usual],
    [t`The engine’s reading`, beliefs?.[selected ?? ""]],
  ] as const;
  return (
    <dl class="odds-note">
      {figures.map(
        ([name, chance]) =>
          chance !== undefined && (
            <div>
              <dt>{name}</dt>
              <dd>{oddsText(chance)}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
