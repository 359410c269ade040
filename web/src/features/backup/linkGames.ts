import { firstDifference } from "../../common/links/format";
import { keepLive, liveSeat } from "../../common/links/live/store";
import type { LiveSeat } from "../../common/links/live/types";
import { idOf, type Seat } from "../../common/links/seat";
import { keep, storedSeat } from "../../common/links/store";
import { keys } from "../../platform/storage/keys";
import { keyNamed } from "../../platform/storage/storage";
import { COLORS } from "../../platform/words";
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

/** Gives whether it was new or had gone further. Its keys are the game's, so it can have no second version. */
function restoreLive(seat: LiveSeat, saved: number): boolean {
  const held = liveSeat(seat.id);
  const isFurther =
    !held ||
    (held.secret === seat.secret &&
      COLORS.some((color) => seat.logs[color].length > held.logs[color].length) &&
      held.logs[seat.me].length <= seat.logs[seat.me].length);
  if (!isFurther) return false;
  // Its clock has stood still in the file.
  const { began, stopped } = seat.timing;
  const timing = {
    ...seat.timing,
    began: stopped ? began : began + Math.max(0, Date.now() - saved),
  };
  // Forgetting what the opponent had makes the page ask them.
  const isOpen = seat.summary.stage !== "over";
  keepLive(isOpen ? { ...seat, timing, peer: undefined, isRestored: true } : seat);
  return true;
}

/** Gives how many were new or had gone further, and how many were the opponent's seats. */
export function restoreLinkGames({
  values,
  saved,
}: Contents): Record<"added" | "opposite", number> {
  const counts = { added: 0, opposite: 0 };
  function countAdded(id: string, idInBackup: string): void {
    const board = keys.linkBoard(idInBackup);
    keys.linkBoard(id).set(board.read(values[board.name]).value);
    counts.added++;
  }
  for (const [name, given] of Object.entries(values)) {
    const live = keyNamed(name)?.rule === keys.liveSeat().rule && keys.liveSeat().read(given).value;
    if (live && live.me !== (liveSeat(live.id) ?? live).me) counts.opposite++;
    else if (live && restoreLive(live, saved)) countAdded(live.id, live.id);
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
    countAdded(id, idOf(seat));
  }
  return counts;
}
