import type { JSX } from "preact";
import { publicPosition } from "../../common/links/publicRecord";
import type { Progress } from "../../common/links/referee";
import { ownChoicesIn, withAheadOwned, type Seat, type Step } from "../../common/links/seat";
import { movesIn } from "../../common/links/transcript";
import { moveNumber } from "../../common/studies/tree";
import { useRequest } from "../../platform/useRequest";
import { ActionButton } from "../../ui/ActionButton";
import { Problem } from "../../ui/Problem";

async function ownChoicesText(seat: Seat, ahead: Progress): Promise<string> {
  const { history, startFen } = await publicPosition(ahead);
  const { turns, offersDraw } = ahead;
  const texts = ownChoicesIn(ahead, seat).map((index) => {
    const [turn, reply] = turns.slice(index);
    if (turn?.concedes) return turn.concedes === "draw" ? "accepting a draw" : "resigning";
    const ply = movesIn(turns.slice(0, index)).length;
    const isOffer = reply ? reply.concedes === "draw" : offersDraw;
    return `${moveNumber(startFen, ply)} ${history[ply]}${isOffer ? " with a draw offer" : ""}`;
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
      <h2>Did you play this?</h2>
      <p class="offer">{isCurrent && text}</p>
      <div class="row actions">
        <ActionButton class="primary" disabled={!isCurrent} action={() => answer(true)}>
          Yes, catch up
        </ActionButton>
        <ActionButton action={() => answer(false)}>No</ActionButton>
      </div>
      <Problem text={problem || message} />
      <p>The link says so, but this browser has not seen it. Anyone can write a link.</p>
    </section>
  );
}
