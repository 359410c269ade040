import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { publicPosition } from "../../common/links/publicRecord";
import type { Progress } from "../../common/links/referee";
import { ownChoicesIn, withAheadOwned, type Seat, type Step } from "../../common/links/seat";
import { movesIn } from "../../common/links/transcript";
import { moveNumber } from "../../common/studies/tree";
import { shownSan } from "../../platform/messages/notation";
import { useRequest } from "../../platform/useRequest";
import { ActionButton } from "../../ui/ActionButton";
import { Problem } from "../../ui/Problem";

async function ownChoicesText(seat: Seat, ahead: Progress): Promise<string> {
  const { history, startFen } = await publicPosition(ahead);
  const { turns, offersDraw } = ahead;
  const texts = ownChoicesIn(ahead, seat).map((index) => {
    const [turn, reply] = turns.slice(index);
    if (turn?.concedes) return turn.concedes === "draw" ? t`accepting a draw` : t`resigning`;
    const ply = movesIn(turns.slice(0, index)).length;
    const isOffer = reply ? reply.concedes === "draw" : offersDraw;
    const move = `${moveNumber(startFen, ply)} ${shownSan(history[ply] ?? "")}`;
    return isOffer ? t`${move} with a draw offer` : move;
  });
  return texts.join(", ");
}

interface Props {
  seat: Seat;
  ahead: Progress;
  message: string;
  change: (step: Step) => Promise<void>;
}

/** Asks whether the player made the turns of theirs that a link has and this browser lacks. */
export function CatchUpCard({ seat, ahead, message, change }: Props): JSX.Element {
  const {
    answer: text,
    isCurrent,
    problem,
  } = useRequest(JSON.stringify(ahead), () => ownChoicesText(seat, ahead));
  // Another tab may have opened another link.
  const answer = (isOwned: boolean): Promise<void> =>
    change((latest) =>
      JSON.stringify(latest.ahead) === JSON.stringify(ahead)
        ? withAheadOwned(latest, isOwned)
        : latest,
    );
  return (
    <section class="card stack status by-link">
      <h2>{t`Did you play this?`}</h2>
      <p class="offer">{isCurrent && text}</p>
      <div class="row actions">
        <ActionButton class="primary" disabled={!isCurrent} action={() => answer(true)}>
          <Trans>Yes, catch up</Trans>
        </ActionButton>
        <ActionButton action={() => answer(false)}>{t`No`}</ActionButton>
      </div>
      <Problem text={problem || message} />
      <p>
        <Trans>The link says so, but this browser has not seen it. Anyone can write a link.</Trans>
      </p>
    </section>
  );
}
