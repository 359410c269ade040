import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Color, Facing, Piece, Position, Square } from "../../platform/api/types";
import { useWhile } from "../../platform/useWhile";
import type { Arrow } from "./Arrows";
import { BoardDrawing, type Marks } from "./BoardDrawing";
import { SquareGrid } from "./SquareGrid";
import { TurnBar, type TurnPreview } from "./TurnBar";
import { useGestures } from "./useGestures";

export interface BoardControls extends Marks {
  /** A tap, or Enter. */
  onPress: (square: Square) => void;
  onCancel?: () => void;
  /** Whether the player moves the piece on this square. */
  canLift?: (square: Square) => boolean;
  onDrop?: (from: Square, to: Square) => void;
  canTurn?: (facing: Facing) => boolean;
  onTurn?: (facing: Facing) => void;
  /** An arrow was drawn. Without this, the board keeps it until the next move or tap. */
  onDraw?: (from: Square, to: Square) => void;
}

interface Props extends BoardControls {
  position: Position;
  bottom: Color;
}

/** The piece that the last move lost in a failed attempt, if this board saw it before. */
function useLostPiece(position: Position): Piece | undefined {
  const seen = useRef(new Map<number, Piece[]>()).current;
  const ply = position.history.length;
  seen.set(ply, position.pieces);
  return seen.get(ply - 1)?.find(({ square }) => square === position.lastMove?.from);
}

export function Board(props: Props): JSX.Element {
  const { position, selected, canLift, canTurn, onTurn } = props;
  const frame = { size: position.size, bottom: props.bottom };
  const root = useRef<HTMLDivElement>(null);
  const [drawn, setDrawn] = useWhile<string[]>(position.fen, []);
  const [preview, setPreview] = useWhile<TurnPreview | undefined>(`${selected}`, undefined);
  const lostPiece = useLostPiece(position);

  function onPress(square: Square): void {
    setDrawn([]);
    props.onPress(square);
  }
  function toggleArrow(from: Square, to: Square): void {
    const kept = drawn.filter((move) => move !== from + to);
    setDrawn(kept.length < drawn.length ? kept : [...drawn, from + to]);
  }
  const { drag, sketch, abandon, handlers } = useGestures(frame, {
    ...props,
    onPress,
    onDraw: props.onDraw ?? toggleArrow,
    onCancel: () => props.onCancel?.(),
  });

  function focusSelected(): void {
    root.current?.querySelector<HTMLElement>(`[data-square="${selected}"]`)?.focus();
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    focusSelected();
    abandon();
    setDrawn([]);
    props.onCancel?.();
  }
  function turn(facing: Facing, byKeyboard: boolean): void {
    // The button is about to go, and would take the focus with it.
    if (byKeyboard) focusSelected();
    onTurn?.(facing);
  }

  const turning = position.pieces.find(
    ({ square, turns }) => square === selected && turns && canTurn && canLift?.(square),
  );
  const attacked = preview && turning?.turns?.[preview.facing];
  const pieces = position.pieces.map((piece) =>
    attacked && piece === turning ? { ...piece, facing: preview.facing, attacks: attacked } : piece,
  );
  const arrows = [...new Set(sketch ? [...drawn, sketch] : drawn)].map((move): Arrow => ({
    move,
    tone: "good",
  }));
  return (
    <div ref={root} class="board-frame" onKeyDown={onKeyDown}>
      <div
        class="board"
        {...handlers}
        // Otherwise a tap's click would land on a dialog that the tap has just opened.
        onTouchEnd={(event) => event.cancelable && event.preventDefault()}
        onContextMenu={(event) => event.preventDefault()}
      >
        <BoardDrawing
          {...props}
          position={{ ...position, pieces }}
          frame={frame}
          drag={drag}
          preview={attacked}
          targets={attacked ? [] : props.targets}
          arrows={[...(props.arrows ?? []), ...arrows]}
          lostPiece={lostPiece}
        />
        <SquareGrid {...props} frame={frame} onPress={onPress} />
      </div>
      {position.turnsLeft && (
        <TurnBar
          turnsLeft={position.turnsLeft}
          piece={turning}
          isPlayable={Boolean(canTurn && pieces.some(({ square }) => canLift?.(square)))}
          frame={frame}
          preview={preview}
          isAllowed={(facing) => Boolean(canTurn?.(facing))}
          onPreview={setPreview}
          onTurn={turn}
        />
      )}
    </div>
  );
}
