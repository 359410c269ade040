import type { JSX } from "preact";
import { TypedMove } from "../game/MoveEntry";
import { PlayLayout } from "../game/PlayLayout";
import type { Table } from "../game/table";
import { Marking } from "../game/Unmasking";
import { useMoveInput } from "../game/useMoveInput";
import { useReview } from "../game/useReview";
import { useRequest } from "../shared/useRequest";
import { other, sentence } from "../shared/words";
import { CatchUpCard } from "./CatchUpCard";
import { LinkStatusCard } from "./LinkStatusCard";
import { LinkTerms } from "./LinkTerms";
import { hasMarks, isFinished } from "./referee";
import { stageOf, withAction, type Seat, type Step } from "./seat";
import { moveMeant, positionFor } from "./view";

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
