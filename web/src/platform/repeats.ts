// Keeps a double tap or a held key from acting twice.
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Systems take two clicks this close together for a double click. */
export const REPEAT_MS = 500;
/** How far a finger strays between the taps of a double tap, in pixels. */
const STRAY = 20;

interface Press {
  x: number;
  y: number;
  time: number;
  /** What the first press of its run was aimed at. */
  control?: Element | null;
  label?: string | null;
}

let press: Press = { x: 0, y: 0, time: -Infinity };
/** The press that is being dealt with is not the first of its run. */
let isRepeat = false;
let isStray = false;
let lastClick: { control?: Element | null; time: number } = { time: -Infinity };
let shields = 0;

function controlUnder({ target }: Event): Element | null {
  return target instanceof Element ? target.closest("button, a, label, summary, .board") : null;
}

function swallow(event: Event): void {
  if (shields === 0) return;
  event.preventDefault();
  event.stopPropagation();
}

function onPointerDown(event: PointerEvent): void {
  const here = { x: event.clientX, y: event.clientY, time: event.timeStamp };
  const control = controlUnder(event);
  const label = control?.matches("button") ? control.textContent : undefined;
  isRepeat =
    here.time - press.time < REPEAT_MS && Math.hypot(here.x - press.x, here.y - press.y) < STRAY;
  // A board is drawn afresh with each screen, and is still the same board.
  const staysOnBoard = control?.matches(".board") && press.control?.matches(".board");
  isStray = isRepeat && !staysOnBoard && (control !== press.control || label !== press.label);
  press = isStray ? { ...press, ...here } : { ...here, control, label };
  if (isStray) swallow(event);
}

function onClick(event: MouseEvent): void {
  const control = controlUnder(event);
  const isAgain = control === lastClick.control && event.timeStamp - lastClick.time < REPEAT_MS;
  lastClick = { control, time: event.timeStamp };
  const isByPointer = event.detail > 0;
  if ((isStray && isByPointer) || (isAgain && control?.matches("[data-once]"))) swallow(event);
}

function onKeyDown(event: KeyboardEvent): void {
  isRepeat = false;
  const presses =
    event.key === "Enter" || (event.key === " " && controlUnder(event)?.matches(".board"));
  if (event.repeat && presses) swallow(event);
}

window.addEventListener("pointerdown", onPointerDown, true);
window.addEventListener("click", onClick, true);
window.addEventListener("keydown", onKeyDown, true);

/**
 * While the component shows, a held key presses once, and the rest of a double or triple tap never
 * lands on something that has taken the first one's place, nor again on a `data-once` button.
 */
export function useRepeatShield(): void {
  useLayoutEffect(() => {
    shields++;
    return () => void shields--;
  }, []);
}

/** For a square that a press toggles: a double tap on it acts once, and so does not undo itself. */
export function useOncePerTap(): (act: (square: string) => void) => (square: string) => void {
  const last = useRef<string>();
  return (act) => (square) => {
    if (!isRepeat || square !== last.current) act(square);
    last.current = square;
  };
}

/** How far across the window the last tap or click was, and when. */
export function lastPress(): { x: number; time: number } {
  return press;
}

/**
 * Against double clicks and repeated keys. `guard(action)` runs the action, unless another that it
 * guards is still running, or began less than REPEAT_MS ago. `isBusy` is for showing the wait.
 */
export function useGuard(): [guard: (action: () => unknown) => void, isBusy: boolean] {
  const last = useRef({ isRunning: false, began: -Infinity }).current;
  const [isBusy, setBusy] = useState(false);
  async function guard(action: () => unknown): Promise<void> {
    if (last.isRunning || performance.now() - last.began < REPEAT_MS) return;
    Object.assign(last, { isRunning: true, began: performance.now() });
    setBusy(true);
    try {
      await action();
    } finally {
      last.isRunning = false;
      setBusy(false);
    }
  }
  return [(action) => void guard(action), isBusy];
}
