import { t } from "@lingui/macro";
import type { Color } from "../../platform/api/types";
import { endingText as plainEnding } from "../../platform/messages/endings";
import { colorName } from "../../platform/names";
import { COLORS, other } from "../../platform/words";
import { youAt, type Table } from "./table";

type Seen = Pick<Table, "game" | "me">;

/** In an event, whoever came to a game that never got going has won it. */
export function forfeitWinner({ game }: Seen): Color | undefined {
  if (!game.event || game.result !== "*") return undefined;
  return COLORS.find((color) => !game.absent[color] && game.absent[other(color)]);
}

/** Of a game that was under way. */
function leavingText(table: Seen, leaver: Color): string {
  const [side, winner] = [colorName(leaver), colorName(other(leaver))];
  const isYou = leaver === youAt(table);
  if (table.game.result === "1/2-1/2")
    return isYou ? t`You left the game, so it is drawn` : t`${side} left the game, so it is drawn`;
  return isYou
    ? t`You left the game, so ${winner} wins`
    : t`${side} left the game, so ${winner} wins`;
}

/** Of a game that never got going. */
function stayingAwayText(table: Seen, absent: Color): string {
  const { event, players, needsMarks } = table.game;
  const [side, winner] = [colorName(absent), colorName(other(absent))];
  const [isYou, wasToMark] = [absent === youAt(table), needsMarks[absent]];
  if (event && !players[absent]) return t`${side} left the server, so ${winner} wins by forfeit`;
  if (event && wasToMark)
    return isYou
      ? t`You did not mark, so ${winner} wins by forfeit`
      : t`${side} did not mark, so ${winner} wins by forfeit`;
  if (event)
    return isYou
      ? t`You did not make a first move, so ${winner} wins by forfeit`
      : t`${side} did not make a first move, so ${winner} wins by forfeit`;
  if (wasToMark)
    return isYou
      ? t`You did not mark, so the game was aborted`
      : t`${side} did not mark, so the game was aborted`;
  return isYou
    ? t`You did not make a first move, so the game was aborted`
    : t`${side} did not make a first move, so the game was aborted`;
}

/** How the game ended, with who stayed away or left. */
export function endingText(table: Seen): string {
  const { game } = table;
  const [first, second] = COLORS.filter((color) => game.absent[color]);
  const isAborted = game.reason === "aborted";
  if (!first) return isAborted && game.event ? t`The organiser ended this game` : plainEnding(game);
  if (!isAborted) return leavingText(table, first);
  if (!second) return stayingAwayText(table, first);
  return game.event
    ? t`Neither player began, so both forfeit`
    : t`Neither player began, so the game was aborted`;
}
