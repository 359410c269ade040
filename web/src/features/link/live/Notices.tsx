// What a game with no referee has to say beside the usual status.
import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { ALLOWANCE_MS } from "../../../common/links/live/clocks";
import type { Shown } from "../../../common/links/live/Session";
import { useTimeLeft } from "../../../common/table/Clock";
import type { Table } from "../../../common/table/table";
import { other, sentence } from "../../../platform/words";
import { ActionButton } from "../../../ui/ActionButton";
import { Problem } from "../../../ui/Problem";
import { HandButtons, type Hand } from "./HandButtons";

/** Why links must go by hand, or "". */
export function reasonForLinks({ seat, reach }: Shown): string {
  if (seat.isByHand) return t`Relays are off. Send a link after each move.`;
  if (reach === "down") return t`No relay answers. Until one does, send a link after each move.`;
  return seat.peer?.isByHand ? t`Your opponent’s last link came by hand. Answer with one.` : "";
}

function adviceFor({ seat, standing: { end }, outcome }: Shown): string {
  if (seat.isRestored)
    return t`Catching up with the game. If this lasts, ask your opponent to open it.`;
  if (!seat.peer && !seat.rematchOf && seat.me !== seat.terms.host)
    return t`Your friend has not opened the game since you accepted. You can begin.`;
  if (end?.type !== "time" || outcome?.reason !== "timeout" || end.answer === "flag") return "";
  if (end.loser === seat.me)
    return t`Your opponent claimed it. By this page’s clock, you had time left.`;
  return end.answer
    ? t`You claimed it. By their page’s clock, they had time left.`
    : t`You claimed it. Their page has not yet agreed.`;
}

function FlagClaim({
  table: { game, post },
  shown,
}: {
  table: Table;
  shown: Shown;
}): JSX.Element | null {
  const them = other(shown.seat.me);
  const wait = useTimeLeft(game, shown.left[them] + ALLOWANCE_MS, game.clock?.running === them);
  // Until the relays have answered, their move may be waiting there.
  if (wait > 0 || game.phase !== "playing" || shown.reach === "connecting") return null;
  return (
    <div role="status" class="offers">
      <div class="offer">
        <span>{t`Your opponent’s time has run out.`}</span>
        <ActionButton class="primary" action={() => post("claim")}>
          {t`Claim the flag`}
        </ActionButton>
      </div>
    </div>
  );
}

export function Notices({
  table,
  shown,
  hand,
}: {
  table: Table;
  shown: Shown;
  hand: Hand;
}): JSX.Element {
  const { foul, isForked } = shown.seat;
  const forked = t`This game has gone two ways: one seat was played in two places, and the pages may disagree.`;
  const [advice, reason] = [adviceFor(shown), reasonForLinks(shown)];
  return (
    <>
      <Problem text={isForked ? forked : foul ? sentence(foul) : ""} />
      <FlagClaim table={table} shown={shown} />
      {advice && <p role="status">{advice}</p>}
      {reason && (
        <div class="stack tight by-hand">
          <p role="status">{reason}</p>
          <HandButtons {...hand} />
        </div>
      )}
    </>
  );
}
