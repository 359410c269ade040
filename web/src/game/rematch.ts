import { navigate } from "../shared/router";
import { hold, holdingOf } from "../shared/seats";

/** A rematch keeps the players' tokens, and swaps their colours. */
export function goToRematch(id: string, rematchId: string): void {
  const { white, black } = holdingOf(id);
  const isNew = Object.keys(holdingOf(rematchId)).length === 0;
  if (isNew && (white ?? black)) hold(rematchId, { white: black, black: white });
  navigate(`/game/${rematchId}`);
}
