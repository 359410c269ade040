import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { traitsOf } from "../../platform/api/traits";
import { useStored } from "../../platform/storage/storage";
import { other } from "../../platform/words";
import { MoveQuestion } from "../../ui/board/MoveEntry";
import { OddsNote } from "../../ui/board/OddsNote";
import { CountCard } from "../../ui/board/Tally";
import type { MoveInput } from "../../ui/board/useMoveInput";
import { Stepper } from "../../ui/Stepper";
import { GameLayout } from "./GameLayout";
import { MoveList } from "./MoveList";
import { notesKey } from "./seatLinks";
import type { Table } from "./table";
import type { Hint } from "./useHint";
import type { Review } from "./useReview";
import { FeebleCard, FeintCard } from "./VariantCards";

interface Props {
  table: Table;
  input: MoveInput;
  review: Review;
  hint: Hint;
  status: JSX.Element;
  /** What the end of the game has shown. */
  unmasking: ComponentChildren;
  terms: JSX.Element;
  /** What the player can do, under the moves. */
  children: ComponentChildren;
}

/** A game's board, moves and cards, whoever keeps the game. */
export function PlayLayout(props: Props): JSX.Element {
  const { table, input, review, hint } = props;
  const { game, me, isSecretive } = table;
  const [flipped, setFlipped] = useState(false);
  const isOver = game.phase === "over";
  // Once a game at one device is over, both players are looking.
  const viewer = isSecretive && isOver ? undefined : me;
  const [notes, setNotes] = useStored(notesKey(game.id, viewer));

  // Two people at an open board keep their sides.
  const nearest = game.opponent === "local" && !isSecretive ? "white" : (me ?? "white");
  const latest = game.history.length;
  const position = review.past ?? input.position;
  const controls = review.past ? { onPress: () => review.goTo(latest) } : input.controls;
  const selected = position.pieces.find(
    ({ square }) => !review.past && square === input.controls.selected,
  );
  const { hasMarks, hasFacings } = traitsOf(game.variant);
  return (
    <GameLayout
      table={table}
      position={position}
      bottom={flipped ? other(nearest) : nearest}
      controls={{ ...controls, notes, arrows: review.past ? [] : hint.arrows }}
      note={<OddsNote position={position} selected={selected?.square} beliefs={hint.beliefs} />}
      aside={
        <>
          {props.unmasking}
          {game.phase === "playing" && <CountCard position={position} me={me} />}
          {hasMarks && !isOver && (
            <FeintCard game={game} selected={selected} notes={notes} onNotes={setNotes} />
          )}
          {hasFacings && !isOver && <FeebleCard game={game} position={position} />}
          {props.terms}
        </>
      }
    >
      {props.status}
      <MoveList game={game} review={review} />
      <Stepper
        ply={review.ply}
        latest={latest}
        goTo={review.goTo}
        onFlip={() => setFlipped(!flipped)}
      />
      {props.children}
      <MoveQuestion input={input} />
    </GameLayout>
  );
}
