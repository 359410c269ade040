import type { Color } from "../../platform/api/types";
import { capital, COLORS, other } from "../../platform/words";
import { youAt, type Table } from "./table";

type Seen = Pick<Table, "game" | "me">;

/** In an event, whoever came to a game that never got going has won it. */
export function forfeitWinner({ game }: Seen): Color | undefined {
  if (!game.event || game.result !== "*") return undefined;
  return COLORS.find((color) => !game.absent[color] && game.absent[other(color)]);
}

/** How the game ended, with who stayed away or left. */
export function endingText(table: Seen): string | null {
  const { game } = table;
  const absent = COLORS.filter((color) => game.absent[color]);
  const [first] = absent;
  const isAborted = game.reason === "aborted";
  if (!first) return isAborted && game.event ? "The organiser ended this game" : game.ending;
  const who = absent.length > 1 ? "Both players" : first === youAt(table) ? "You" : capital(first);
  if (!isAborted)
    return `${who} left the game, so ${game.result === "1/2-1/2" ? "it is drawn" : `${capital(other(first))} wins`}`;
  const hasLeft = game.event && !game.players[first];
  const deed = game.needsMarks[first] ? "mark" : "make a first move";
  const cause = hasLeft ? `${who} left the server` : `${who} did not ${deed}`;
  const winner = forfeitWinner(table);
  if (!game.event) return `${cause}, so the game was aborted`;
  return `${cause}, so ${winner ? `${capital(winner)} wins by forfeit` : "both forfeit"}`;
}
