import type { Color } from "../api/types";
import { load, save, useStored } from "./storage";

/** What this browser holds of one game: a token for each of its seats, and any invitation. */
export type Holding = Partial<Record<Color | "invite", string>>;
/** By game id, the oldest first. */
export type Holdings = [string, Holding][];

export function holdingOf(id: string): Holding {
  return new Map(load<Holdings>("seats", [])).get(id) ?? {};
}

export function hold(id: string, holding: Holding): void {
  save("seats", [...new Map(load<Holdings>("seats", [])).set(id, holding)]);
}

export function useHoldings(): Holdings {
  return useStored<Holdings>("seats", [])[0];
}
