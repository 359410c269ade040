import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Square } from "../../platform/api/types";
import { squareAt, type Frame, type Point } from "./geometry";

type BoardPointer = JSX.TargetedPointerEvent<HTMLDivElement>;

interface Listener {
  selected?: Square;
  targets?: Square[];
  premove?: Square[];
  canLift?: (square: Square) => boolean;
  onPress: (square: Square) => void;
  onDrop?: (from: Square, to: Square) => void;
  onDraw: (from: Square, to: Square) => void;
  onCancel: () => void;
}

/** A press that has not yet ended. */
interface Gesture {
  pointerId: number;
  from: Square;
  start: Point;
  /** It selected the piece, which therefore stays selected when it ends. */
  hasPicked: boolean;
  hasMoved: boolean;
  isDrawing: boolean;
  holdTimer?: number;
}

interface Gestures {
  drag?: { from: Square; point: Point };
  /** The arrow that is being drawn, in coordinates. */
  sketch?: string;
  abandon: () => void;
  handlers: Pick<
    JSX.DOMAttributes<HTMLDivElement>,
    "onPointerDown" | "onPointerMove" | "onPointerUp" | "onPointerCancel"
  >;
}

/** A finger that rests this long begins an arrow. */
const HOLD_MS = 600;
/** In squares. A press that strays less has not moved. */
const SLACK = 0.2;

/** Tells taps, drags and drawn arrows apart. */
export function useGestures(frame: Frame, listener: Listener): Gestures {
  const { selected, targets, canLift, onPress } = listener;
  const gesture = useRef<Gesture>();
  const [drag, setDrag] = useState<Gestures["drag"]>();
  const [sketch, setSketch] = useState<string>();
  useEffect(() => () => clearTimeout(gesture.current?.holdTimer), []);

  function pointOf(event: BoardPointer): Point {
    const box = event.currentTarget.getBoundingClientRect();
    const scale = frame.size / box.width;
    return { x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale };
  }

  function abandon(): void {
    clearTimeout(gesture.current?.holdTimer);
    gesture.current = undefined;
    setDrag(undefined);
    setSketch(undefined);
  }

  function beginDrawing(held: Gesture): void {
    held.isDrawing = true;
    setSketch(held.from + held.from);
    if (held.hasPicked) listener.onCancel();
  }

  function onPointerDown(event: BoardPointer): void {
    const start = pointOf(event);
    const from = squareAt(start, frame);
    abandon();
    if (!from || !event.isPrimary || ![0, 2].includes(event.button)) return listener.onCancel();
    const isRight = event.button === 2;
    // A piece that is also a target waits to see whether it is tapped or dragged.
    const isTarget = Boolean(selected && canLift?.(selected) && targets?.includes(from));
    const hasPicked = !isRight && !isTarget && from !== selected && Boolean(canLift?.(from));
    const { pointerId } = event;
    const held: Gesture = { pointerId, from, start, hasPicked, hasMoved: false, isDrawing: false };
    gesture.current = held;
    event.currentTarget.setPointerCapture(pointerId);
    if (hasPicked) onPress(from);
    if (isRight) beginDrawing(held);
    else if (event.pointerType !== "mouse" && !isTarget)
      held.holdTimer = window.setTimeout(() => beginDrawing(held), HOLD_MS);
  }

  function onPointerMove(event: BoardPointer): void {
    const held = gesture.current;
    if (held?.pointerId !== event.pointerId) return;
    // The right button, pressed during a drag, comes as a move.
    if (event.button === 2 && !held.isDrawing) return abandon();
    const point = pointOf(event);
    held.hasMoved ||= Math.hypot(point.x - held.start.x, point.y - held.start.y) > SLACK;
    if (!held.hasMoved) return;
    clearTimeout(held.holdTimer);
    if (held.isDrawing) setSketch(held.from + (squareAt(point, frame) ?? held.from));
    else if (canLift?.(held.from)) setDrag({ from: held.from, point });
  }

  function onPointerUp(event: BoardPointer): void {
    const held = gesture.current;
    if (held?.pointerId !== event.pointerId) return;
    const to = squareAt(pointOf(event), frame);
    abandon();
    if (!to) return;
    if (held.isDrawing) {
      // A right click first calls off a selection or a premove, as on other sites.
      if (event.button === 2 && to === held.from && (selected ?? listener.premove))
        listener.onCancel();
      else listener.onDraw(held.from, to);
    } else if (to === held.from) {
      if (!held.hasPicked && !(held.hasMoved && canLift?.(to) && to !== selected)) onPress(to);
    } else if (held.hasMoved && canLift?.(held.from)) {
      listener.onDrop?.(held.from, to);
    }
  }

  return {
    drag,
    sketch,
    abandon,
    handlers: { onPointerDown, onPointerMove, onPointerUp, onPointerCancel: abandon },
  };
}
