import { Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { numberText } from "../platform/messages/intl";
import type { Strategy } from "./survey";
import { freeLevel as level } from "./surveys/settings.json";

/** Says what played the games behind the explorer and the strategy pages. */
export function FreeGames({ strategy }: { strategy: Strategy }): JSX.Element {
  const [games, positions] = [numberText(strategy.free.white.games), numberText(strategy.nodes)];
  return (
    <Trans>
      These figures come from {games} quick games that the computer played against itself, at level{" "}
      {level} but looking at only {positions} positions a move. Each was stopped once a side was
      four pawns ahead. Deeper or human play may differ.
    </Trans>
  );
}
