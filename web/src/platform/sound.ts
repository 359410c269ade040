import { keys } from "./storage/keys";

/** Each sound is a few notes: a pitch in hertz, a start and a length in seconds. */
const SOUNDS = {
  move: [[240, 0, 0.07]],
  capture: [
    [170, 0, 0.06],
    [290, 0.05, 0.09],
  ],
  failed: [
    [420, 0, 0.12],
    [300, 0.12, 0.12],
    [190, 0.24, 0.25],
  ],
  check: [
    [240, 0, 0.06],
    [620, 0.06, 0.16],
  ],
  start: [
    [440, 0, 0.12],
    [660, 0.12, 0.22],
  ],
  end: [
    [520, 0, 0.2],
    [390, 0.16, 0.2],
    [260, 0.32, 0.45],
  ],
  lowTime: [
    [880, 0, 0.09],
    [880, 0.16, 0.09],
    [880, 0.32, 0.2],
  ],
} as const;

export type Sound = keyof typeof SOUNDS;

let context: AudioContext | undefined;

/** Safari starts audio only during a gesture, and stops it again when the page is put away. */
function wake(): void {
  if (keys.muted.get() || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  if (context.state !== "running") void context.resume();
}

for (const gesture of ["pointerup", "touchend", "click", "keydown"])
  window.addEventListener(gesture, wake, { capture: true, passive: true });

export function playSound(sound: Sound): void {
  // Notes given to a stopped context would all sound together when it woke.
  if (keys.muted.get() || context?.state !== "running") return;
  for (const [frequency, start, length] of SOUNDS[sound]) {
    const from = context.currentTime + start;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.3, from).exponentialRampToValueAtTime(0.001, from + length);
    tone.connect(volume).connect(context.destination);
    tone.start(from);
    tone.stop(from + length);
  }
}
