import type { InferOutput } from "valibot";
import type { Color, Terms } from "../api/types";
import { HAS_SERVER } from "../edition";
import { COLORS } from "../words";
import { keys } from "./keys";
import type * as shapes from "./shapes";
import { useStorage } from "./storage";

export type Account = InferOutput<typeof shapes.account>;

/** Stands where a token would, to send the player's key instead. No token is this short. */
export const BY_KEY = "key";

export function currentAccount(): Account | null {
  return HAS_SERVER ? keys.account.get() : null;
}

export function useAccount(): Account | null {
  useStorage();
  return currentAccount();
}

/** What a request or a greeting shows. */
export function proofOf(token?: string): { token?: string; key?: string } {
  return token === BY_KEY ? { key: currentAccount()?.key } : { token };
}

export function seatOfPlayer({ players }: Terms, playerId?: string): Color | undefined {
  return COLORS.find((color) => playerId && players[color]?.id === playerId);
}
