import type { JSX } from "preact";
import { hasMarks, isFinished } from "../../common/links/referee";
import { stageOf, withAction, type Seat, type Step } from "../../common/links/seat";
import { moveMeant, positionFor } from "../../common/links/view";
import { PlayLayout } from "../../common/table/PlayLayout";
import type { Table } from "../../common/table/table";
import { Marking } from "../../common/table/Unmasking";
import { useReview } from "../../common/table/useReview";
import { useRequest } from "../../platform/useRequest";
import { other, sentence } from "../../platform/words";
import { TypedMove } from "../../ui/board/MoveEntry";
import { useMoveInput } from "../../ui/board/useMoveInput";
import { CatchUpCard } from "./CatchUpCard";
import { LinkStatusCard } from "./LinkStatusCard";
import { LinkTerms } from "./LinkTerms";

function Markings({ seat }: { seat: Seat }): JSX.Element | undefined {
  const { answer: start } = useRequest(seat.game.id, () => positionFor(seat, 0));
  return (
    start && (
      <section class="card stack" aria-label="The markings">
        <Marking color={other(seat.me)} start={start} title="Their marking" />
        <Marking color={seat.me} start={start} title="Your marking" />
        <p class="quiet">Both match the hashes sent before the game, and keep the quota.</p>
      </section>
    )
  );
}

interface Props {
  table: Table;
  seat: Seat;
  change: (step: Step) => Promise<void>;
}

export function LinkPlayScreen({ table, seat, change }: Props): JSX.Element {
  const { game, tell } = table;
  const isMoving = stageOf(seat) === "moving";
  const input = useMoveInput({
    game,
    me: isMoving ? seat.me : undefined,
    play: (move) => change((latest) => withAction(latest, { move })),
    check: (text) => moveMeant(seat, text).catch((error: unknown) => void tell(sentence(error))),
  });
  const review = useReview(table, (ply) => positionFor(seat, ply));
  return (
    <PlayLayout
      table={table}
      input={input}
      review={review}
      status={
        seat.ahead ? (
          <CatchUpCard seat={seat} ahead={seat.ahead} message={table.message} change={change} />
        ) : (
          <LinkStatusCard table={table} seat={seat} review={review} change={change} />
        )
      }
      unmasking={hasMarks(game) && isFinished(seat.game) && <Markings seat={seat} />}
      terms={<LinkTerms seat={seat} />}
    >
      {isMoving && <TypedMove input={input} position={game} />}
    </PlayLayout>
  );
}
