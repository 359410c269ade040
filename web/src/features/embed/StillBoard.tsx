import type { JSX } from "preact";
import type { Color, Position, Square } from "../../platform/api/types";
import { useWhile } from "../../platform/useWhile";
import type { Arrow } from "../../ui/board/Arrows";
import { Board } from "../../ui/board/Board";

/** No piece moves, but a tap shows its odds, or where its facing lets it step. */
export function StillBoard(props: {
  position: Position;
  bottom: Color;
  arrows?: Arrow[];
}): JSX.Element {
  const [selected, select] = useWhile<Square | undefined>(props.position.fen, undefined);
  const piece = props.position.pieces.find(({ square }) => square === selected);
  return (
    <Board
      {...props}
      selected={piece?.square}
      targets={piece?.facing && piece.attacks}
      onPress={(square) => select(square === selected ? undefined : square)}
    />
  );
}
