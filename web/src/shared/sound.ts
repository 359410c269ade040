import { load } from "./storage";

/** Each sound is a few notes: a pitch in hertz, a start and a length in seconds. */
const SOUNDS = {
  move: [[240, 0, 0.07]],
  capture: [
    [170, 0, 0.06],
    [290, 0.05, 0.09],
  ],
  feint: [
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
} as const;

export type Sound = keyof typeof SOUNDS;

let context: AudioContext | undefined;

export function playSound(sound: Sound): void {
  // Browsers refuse sound until the page has been used.
  if (load("muted", false) || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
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
