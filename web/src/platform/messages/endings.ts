import { t } from "@lingui/macro";
import type { Schemas } from "../api/types";
import { colorName } from "../names";

type Reason = Schemas["Reason"];

function winText(winner: string, reason: Reason): string {
  const texts: Partial<Record<NonNullable<Reason>, string>> = {
    checkmate: t`${winner} wins by checkmate`,
    stalemate: t`${winner} wins by stalemate`,
    throne: t`${winner} wins by reaching the throne`,
    "no-progress": t`${winner} wins by the no-progress rule`,
    resignation: t`${winner} wins by resignation`,
    timeout: t`${winner} wins on time`,
    forfeit: t`${winner} wins by forfeit`,
  };
  return (reason && texts[reason]) ?? t`${winner} wins`;
}

function drawText(reason: Reason): string {
  const texts: Partial<Record<NonNullable<Reason>, string>> = {
    stalemate: t`Drawn by stalemate`,
    "no-progress": t`Drawn by the no-progress rule`,
    repetition: t`Drawn by repetition`,
    "insufficient-material": t`Drawn by insufficient material`,
    timeout: t`Drawn on time`,
    agreement: t`Drawn by agreement`,
    forfeit: t`Drawn by forfeit`,
  };
  return (reason && texts[reason]) ?? t`Drawn`;
}

/** Such as "White wins by checkmate". Empty while the game goes on. */
export function endingText({ result, reason }: { result: string; reason: Reason }): string {
  if (result === "*" && reason === "timeout") return t`A claim on time is disputed`;
  if (result === "*") return reason ? t`The game was aborted` : "";
  if (result === "1/2-1/2") return drawText(reason);
  return winText(colorName(result === "1-0" ? "white" : "black"), reason);
}
