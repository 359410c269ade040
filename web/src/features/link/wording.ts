import { t } from "@lingui/macro";
import { hasMarks, isFinished } from "../../common/links/referee";
import { stageOf, type Seat } from "../../common/links/seat";
import { headline } from "../../common/table/StatusCard";
import type { Table } from "../../common/table/table";
import { endingText } from "../../platform/messages/endings";

export function linkHeadline(seat: Seat, table: Table): string {
  const stage = stageOf(seat);
  if (stage === "behind") return t`Catch up`;
  if (stage === "moving" && seat.isRestored) return t`Is it still your move?`;
  if (seat.game.ending || stage === "marking" || stage === "moving") return headline(table);
  if (stage === "waiting") return t`Waiting for their link`;
  if ((seat.draft ?? seat.game).turns.length === 1) return t`Send the invitation`;
  return seat.draft ? t`Send your move` : t`Send your answer`;
}

/** Why a link is due, where that is not plain. */
export function adviceFor(seat: Seat): string {
  const { game, draft, isUnsent } = seat;
  if (draft) {
    const ending = draft.ending && endingText(draft.ending);
    return ending ? t`This move ends the game. ${ending}.` : "";
  }
  if (game.ending) {
    if (isUnsent)
      return hasMarks(game)
        ? t`Send this link to open your marks.`
        : t`Send this link to tell them.`;
    return isFinished(game) ? "" : t`Their last link will open their marks.`;
  }
  if (stageOf(seat) === "moving" && seat.isRestored)
    return t`This is from a backup. If you have moved since, paste the latest link to catch up.`;
  if (!isUnsent) return "";
  return hasMarks(game)
    ? t`The link seals your marks without showing them.`
    : t`Your opponent moves first.`;
}
