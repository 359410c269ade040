import type { InferOutput } from "valibot";
import type { Color, Terms } from "../api/types";
import { COLORS } from "../words";
import { keys } from "./keys";
import type * as shapes from "./shapes";
import { useStored } from "./storage";

export type Claim = InferOutput<typeof shapes.claim>;
export type Holding = InferOutput<typeof shapes.holding>;
export type Holdings = [string, Holding][];

const stored = (): Map<string, Holding> => new Map(keys.seats.get());

export function holdingOf(id: string): Holding {
  return stored().get(id) ?? {};
}

export function hold(id: string, holding: Holding): void {
  keys.seats.update((holdings) => [...new Map(holdings).set(id, holding)]);
}

export function useHoldings(): Holdings {
  return useStored(keys.seats)[0];
}

export function seatsOf(holding: Holding): Color[] {
  return COLORS.filter((color) => holding[color]);
}

/** A request that brings its own token can be repeated: it gets the same seat. */
export function newToken(): string {
  const bytes = [...crypto.getRandomValues(new Uint8Array(24))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The game's page sends it. */
export function claimSeat(id: string, claim: Omit<Claim, "token">): void {
  const holding = holdingOf(id);
  if (holding.claim && holding.claim.code === claim.code) return;
  hold(id, { ...holding, claim: { ...claim, token: newToken() } });
}

/** A rematch keeps the players' tokens, and swaps their colours. */
export function followRematches({ id, rematch, rematchOf }: Terms): void {
  for (const [earlier, later] of [
    [rematchOf, id],
    [id, rematch],
  ]) {
    if (!earlier || !later || stored().has(later)) continue;
    const { white, black } = holdingOf(earlier);
    if (white ?? black) hold(later, { white: black, black: white });
  }
}
