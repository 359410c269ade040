import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Color, Facing, Piece, Position, Square } from "../api/types";
import { BoardDrawing, type Marks } from "./BoardDrawing";
import { squareAt, type Point } from "./geometry";
import { SquareGrid } from "./SquareGrid";
import { TurnHandles } from "./TurnHandles";

export interface BoardControls extends Marks {
  /** A tap, or Enter. */
  onPress: (square: Square) => void;
  onCancel?: () => void;
  /** Whether the player moves the piece on this square. */
  canLift?: (square: Square) => boolean;
  onDrop?: (from: Square, to: Square) => void;
  canTurn?: (facing: Facing) => boolean;
  onTurn?: (facing: Facing) => void;
  /** A drag with the right button. */
  onDraw?: (from: Square, to: Square) => void;
}

interface Props extends BoardControls {
  position: Position;
  bottom: Color;
}

type BoardPointer = JSX.TargetedPointerEvent<HTMLDivElement>;

/** A press on a piece or a handle that has not yet ended. */
interface Gesture {
  from?: Square;
  start: Point;
  wasSelected: boolean;
  hasMoved: boolean;
}

function handleUnder(event: BoardPointer): Facing | undefined {
  const element = document.elementFromPoint(event.clientX, event.clientY);
  return element?.closest<HTMLElement>("[data-turn]")?.dataset.turn as Facing | undefined;
}

/** The piece that the last move lost in a failed attempt, if this board saw it before. */
function useLostPiece(position: Position): Piece | undefined {
  const seen = useRef(new Map<number, Piece[]>()).current;
  const ply = position.history.length;
  seen.set(ply, position.pieces);
  return seen.get(ply - 1)?.find(({ square }) => square === position.lastMove?.from);
}

export function Board(props: Props): JSX.Element {
  const { position, selected, onPress, canLift, canTurn, onTurn } = props;
  const frame = { size: position.size, bottom: props.bottom };
  const root = useRef<HTMLDivElement>(null);
  const gesture = useRef<Gesture>();
  const drawnFrom = useRef<Square>();
  const [drag, setDrag] = useState<{ from: Square; point: Point }>();
  const [previewed, setPreviewed] = useState<Facing>();
  const lostPiece = useLostPiece(position);
  const turning = position.pieces.find(
    ({ square, turns }) => square === selected && turns && canLift?.(square),
  );

  function pointOf(event: BoardPointer): Point {
    const box = event.currentTarget.getBoundingClientRect();
    const scale = frame.size / box.width;
    return { x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale };
  }

  function endGesture(): void {
    gesture.current = undefined;
    setDrag(undefined);
    setPreviewed(undefined);
  }

  function cancel(): void {
    endGesture();
    props.onCancel?.();
  }

  function onPointerDown(event: BoardPointer): void {
    drawnFrom.current = event.button === 2 ? squareAt(pointOf(event), frame) : undefined;
    if (event.button !== 0 || !event.isPrimary) return cancel();
    const start = pointOf(event);
    const handle = handleUnder(event);
    const square = handle ? undefined : squareAt(start, frame);
    setPreviewed(handle);
    gesture.current = { from: square, start, wasSelected: square === selected, hasMoved: false };
    event.currentTarget.setPointerCapture(event.pointerId);
    if (square && canLift?.(square) && square !== selected) onPress(square);
  }

  function onPointerMove(event: BoardPointer): void {
    setPreviewed(handleUnder(event));
    const held = gesture.current;
    if (!held?.from || !canLift?.(held.from)) return;
    const point = pointOf(event);
    held.hasMoved ||= Math.hypot(point.x - held.start.x, point.y - held.start.y) > 0.2;
    if (held.hasMoved) setDrag({ from: held.from, point });
  }

  function onPointerUp(event: BoardPointer): void {
    const held = gesture.current;
    const handle = handleUnder(event);
    const square = squareAt(pointOf(event), frame);
    endGesture();
    if (event.button === 2 && drawnFrom.current && square)
      props.onDraw?.(drawnFrom.current, square);
    if (!held) return;
    if (handle && (!held.from || held.hasMoved)) return onTurn?.(handle);
    if (!held.from || !square) return;
    if (held.hasMoved && square !== held.from) return props.onDrop?.(held.from, square);
    // A piece that this press picked up stays picked up.
    if (square === held.from && (held.wasSelected || !canLift?.(square))) onPress(square);
  }

  function turnByKeyboard(facing: Facing): void {
    root.current?.querySelector<HTMLElement>(`[data-square="${selected}"]`)?.focus();
    onTurn?.(facing);
  }

  const preview = previewed && turning?.turns?.[previewed];
  const pieces = position.pieces.map((piece) =>
    preview && piece === turning ? { ...piece, facing: previewed, attacks: preview } : piece,
  );
  return (
    <div
      ref={root}
      class={`board size-${frame.size}`}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerUp}
      onPointerCancel={endGesture}
      onPointerLeave={() => setPreviewed(undefined)}
      // Otherwise a tap's click would land on a dialog that the tap has just opened.
      onTouchEnd={(event) => event.cancelable && event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
      onKeyDown={(event) => event.key === "Escape" && cancel()}
    >
      <BoardDrawing
        {...props}
        position={{ ...position, pieces }}
        frame={frame}
        drag={drag}
        preview={preview}
        targets={preview ? [] : props.targets}
        lostPiece={lostPiece}
      />
      <SquareGrid {...props} frame={frame} />
      {turning && canTurn && (
        <TurnHandles
          piece={turning}
          frame={frame}
          isAllowed={canTurn}
          onPreview={setPreviewed}
          onTurn={turnByKeyboard}
        />
      )}
    </div>
  );
}
