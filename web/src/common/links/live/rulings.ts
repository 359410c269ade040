// Asks the referee about a live game, and checks each of the opponent's entries before it is kept.
import { t } from "@lingui/macro";
import type { Color, Position } from "../../../platform/api/types";
import { COLORS, other } from "../../../platform/words";
import { armyOf, openingOf } from "../commitments";
import { illegal, ruledPosition, type PublicPosition } from "../publicRecord";
import { checkOpening, hasMarks } from "../referee";
import { Refusal } from "../transcript";
import { standingOf, type Standing } from "./standing";
import type { Entry, LiveSeat } from "./types";

/** What both players know, after this many moves or else all. */
export function positionOf(
  { terms }: LiveSeat,
  standing: Standing,
  ply?: number,
): Promise<PublicPosition> {
  const moves = standing.moves.slice(0, ply).map(({ opened }) => opened);
  const marks = COLORS.flatMap((color) => {
    const marking = standing.markings[color];
    return marking ? [[color, marking.marks] as const] : [];
  });
  return ruledPosition(terms, moves, marks.length > 0 ? Object.fromEntries(marks) : undefined);
}

export type Outcome = Pick<Position, "result" | "reason">;

const lossFor = (color: Color): Position["result"] => (color === "white" ? "0-1" : "1-0");

/** Undefined while the game goes on. */
export function outcomeOf({ end }: Standing, position: PublicPosition): Outcome | undefined {
  if (position.result !== "*") return { result: position.result, reason: position.reason };
  switch (end?.type) {
    case undefined:
      return undefined;
    case "abort":
      return { result: "*", reason: "aborted" };
    case "draw":
      return { result: "1/2-1/2", reason: "agreement" };
    case "resign":
      return { result: lossFor(end.loser), reason: "resignation" };
    case "time": {
      if (end.answer === "dispute") return { result: "*", reason: "timeout" };
      const isLost = position.winsOnTime[other(end.loser)] && !end.wasDrawOffered;
      return { result: isLost ? lossFor(end.loser) : "1/2-1/2", reason: "timeout" };
    }
  }
}

export function withEntry(seat: LiveSeat, by: Color, entry: Entry): LiveSeat {
  return { ...seat, logs: { ...seat.logs, [by]: [...seat.logs[by], entry] } };
}

/** For entries other than moves. The limit keeps an opponent from filling the browser's storage. */
export function roomIn(log: Entry[]): number {
  return 500 - log.filter(({ act }) => act.type !== "move").length;
}

/** Throws a Refusal. */
export async function checkEntry(seat: LiveSeat, entry: Entry): Promise<void> {
  const { act } = entry;
  const by = other(seat.me);
  const game = { id: seat.id, start: seat.terms.start };
  const before = standingOf(seat);
  const after = standingOf(withEntry(seat, by, entry));
  const hashes = before.hashes[by] ?? [];
  const misplaced = new Refusal(t`their page has sent something that the game does not call for`);
  if (entry.seen < (seat.logs[by].at(-1)?.seen ?? 0)) throw misplaced;
  if (act.type !== "move" && roomIn(seat.logs[by]) <= 0) throw misplaced;
  switch (act.type) {
    case "commit":
      if (!hasMarks(seat.terms) || act.hashes.length !== armyOf(game, by).length) throw misplaced;
      return;
    case "move": {
      const played = after.moves.at(-1);
      if (played?.by !== by || played.index !== seat.logs[by].length) throw misplaced;
      // Marks that this player has opened meanwhile make no move of the opponent's illegal.
      const { choices } = await positionOf(seat, { ...after, markings: {} }, -1);
      const ways = choices.filter(({ move }) => move === act.move);
      const [way] = ways;
      if (way?.attackerMarked !== undefined)
        checkOpening(game, hashes, by, way.piece, act.attacker);
      // This gives the referee's reason, where there is one.
      await positionOf(seat, after);
      if (ways.some(({ attackerMarked }) => attackerMarked === act.attacker?.marked)) return;
      throw illegal(played.opened);
    }
    case "open": {
      const { awaited } = await positionOf(seat, { ...before, markings: {} });
      if (!awaited || before.turn !== by) throw misplaced;
      checkOpening(game, hashes, by, awaited, act.target);
      break;
    }
    case "reveal":
      if (!before.hashes[by]) throw misplaced;
      for (const piece of armyOf(game, by))
        checkOpening(game, hashes, by, piece, openingOf(act, piece));
      break;
    default:
      return;
  }
  // It refuses a broken quota.
  await positionOf(seat, after);
}
