import { firstDifference } from "../../common/links/format";
import { idOf, type Seat } from "../../common/links/seat";
import { keep, storedSeat } from "../../common/links/store";
import { keys } from "../../platform/storage/keys";
import { keyNamed } from "../../platform/storage/storage";
import type { Contents } from "./backupFile";
import { placeFor } from "./versions";

/** A draft does not count, since it binds nobody. */
function isWithin(part: Seat, whole: Seat): boolean {
  return (
    part.game.turns.length <= whole.game.turns.length &&
    firstDifference(part.game, whole.game) < 0 &&
    (!part.marking || part.marking.secret === whole.marking?.secret)
  );
}

/** Gives how many were new or had gone further, and how many were the opponent's seats. */
export function restoreLinkGames({ values }: Contents): Record<"added" | "opposite", number> {
  const counts = { added: 0, opposite: 0 };
  for (const [name, given] of Object.entries(values)) {
    const seat = keyNamed(name)?.rule === keys.linkSeat().rule && keys.linkSeat().read(given).value;
    if (!seat) continue;
    // It would show this player the opponent's marks.
    if (seat.me !== (storedSeat(seat.game.id) ?? seat).me) {
      counts.opposite++;
      continue;
    }
    const id = placeFor(seat.game.id, seat, storedSeat, isWithin);
    if (id === undefined) continue;
    keep({ ...seat, isRestored: true, copy: id === seat.game.id ? undefined : id });
    const board = keys.linkBoard(idOf(seat));
    keys.linkBoard(id).set(board.read(values[board.name]).value);
    counts.added++;
  }
  return counts;
}
