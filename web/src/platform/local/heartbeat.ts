// When some tab last had a clock running, so that the time with none open is not charged.
import { Signal } from "../signal";
import { problemIn, type StorageProblem } from "../storage/Shelf";

/** Outside the `toothless.` keys, since it is nothing of the user's. */
const KEY = "toothless-heartbeat";

/** Seats and progress are in local storage too, so they share its fate. */
export const localStorageProblem = new Signal<StorageProblem>(undefined);

export function lastBeat(): number {
  try {
    return Number(localStorage.getItem(KEY)) || 0;
  } catch {
    return 0;
  }
}

export function beat(time = Date.now()): void {
  try {
    localStorage.setItem(KEY, String(time));
    localStorageProblem.set(undefined);
  } catch (error) {
    localStorageProblem.set(problemIn(error));
  }
}
