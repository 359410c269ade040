import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useStored } from "../shared/storage";
import { other } from "../shared/words";
import { GameLayout } from "./GameLayout";
import { MoveQuestion, TypedMove } from "./MoveEntry";
import { MoveList } from "./MoveList";
import { StatusCard } from "./StatusCard";
import { moverAt, type Table } from "./table";
import { useMoveInput } from "./useMoveInput";
import { useReview } from "./useReview";
import { FeebleCard, FeintCard } from "./VariantCards";

export function PlayScreen({ table, message }: { table: Table; message: string }): JSX.Element {
  const { game, me } = table;
  const input = useMoveInput(moverAt(table));
  const review = useReview(table);
  const [flipped, setFlipped] = useState(false);
  const [showOdds] = useStored("odds", false);
  const [notes, setNotes] = useStored<Record<string, string>>(
    `notes.${game.id}.${me ?? "spectator"}`,
    {},
  );

  // Two people at an open board keep their sides.
  const nearest = game.opponent === "local" && game.variant !== "feint" ? "white" : (me ?? "white");
  const position = review.past ?? input.position;
  const controls = review.past
    ? { onPress: () => review.goTo(game.history.length) }
    : input.controls;
  const selected = position.pieces.find(
    ({ square }) => !review.past && square === input.controls.selected,
  );
  return (
    <GameLayout
      table={table}
      position={position}
      bottom={flipped ? other(nearest) : nearest}
      controls={{ ...controls, showOdds, notes }}
    >
      <StatusCard table={table} position={position} message={message} />
      {game.variant === "feint" && (
        <FeintCard selected={selected} notes={notes} onNotes={setNotes} />
      )}
      {game.variant === "feeble" && <FeebleCard position={position} />}
      <MoveList game={game} review={review} onFlip={() => setFlipped(!flipped)} />
      {me && game.phase === "playing" && <TypedMove input={input} position={game} />}
      <MoveQuestion input={input} />
    </GameLayout>
  );
}
