import { hasMarks, isFinished } from "../../common/links/referee";
import { stageOf, type Seat } from "../../common/links/seat";
import { headline } from "../../common/table/StatusCard";
import type { Table } from "../../common/table/table";

export function linkHeadline(seat: Seat, table: Table): string {
  const stage = stageOf(seat);
  if (stage === "behind") return "Catch up";
  if (stage === "moving" && seat.isRestored) return "Is it still your move?";
  if (seat.game.ending || stage === "marking" || stage === "moving") return headline(table);
  if (stage === "waiting") return "Waiting for their link";
  if ((seat.draft ?? seat.game).turns.length === 1) return "Send the invitation";
  return seat.draft ? "Send your move" : "Send your answer";
}

/** Why a link is due, where that is not plain. */
export function adviceFor(seat: Seat): string {
  const { game, draft, isUnsent } = seat;
  if (draft) return draft.ending ? `This move ends the game. ${draft.ending.ending}.` : "";
  if (game.ending) {
    if (isUnsent)
      return hasMarks(game) ? "Send this link to open your marks." : "Send this link to tell them.";
    return isFinished(game) ? "" : "Their last link will open their marks.";
  }
  if (stageOf(seat) === "moving" && seat.isRestored)
    return "This is from a backup. If you have moved since, paste the latest link to catch up.";
  if (!isUnsent) return "";
  return hasMarks(game)
    ? "The link seals your marks without showing them."
    : "Your opponent moves first.";
}
