// The ways in which other pages open the new-game form.
import type { Variant } from "../../platform/api/types";
import { navigate } from "../../platform/router";
import { keys } from "../../platform/storage/keys";

/** Opens the form with this start filled in. */
export function offerGameFrom(variant: Variant, fen: string): void {
  keys.newGame.update((old) => ({ ...old, variant }));
  navigate(`/#${new URLSearchParams({ fen })}`);
}

export function offerChallenge(name: string): void {
  keys.newGame.update((old) => ({ ...old, opponent: "friend" }));
  navigate(`/#${new URLSearchParams({ challenge: name })}`);
}
