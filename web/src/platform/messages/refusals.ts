// The application refuses with a code and values, and its sentence is in English. These word it
// for the player. A test holds the tables to every code and detail in the C++ source.
import { t } from "@lingui/macro";
import type { Schemas } from "../api/types";
import { shownSan } from "./notation";
import { OF_CLUB } from "./refusals/club";
import { OF_GAMES } from "./refusals/games";
import { OF_MOVES } from "./refusals/moves";
import { OF_RECORDS } from "./refusals/records";
import { OF_REQUESTS } from "./refusals/requests";
import { valuesOf, type Wordings } from "./refusals/values";

type Refusal = Schemas["RefusalFields"];

export const WORDINGS: Wordings = {
  ...OF_MOVES,
  ...OF_RECORDS,
  ...OF_GAMES,
  ...OF_CLUB,
  ...OF_REQUESTS,
};

/** The fault alone, without where in a file or a FEN it lies. */
export function causeText(refusal: Refusal): string {
  const { code = "", detail, reasons, cause, error = "" } = refusal;
  if (reasons) return reasons.map(causeText).join("; ");
  // What the page itself reports has no code, and a newer server may have one that is unknown.
  return (WORDINGS[`${code}/${detail}`] ?? WORDINGS[code])?.(valuesOf(refusal)) ?? cause ?? error;
}

/** A phrase, for `sentence` to finish. */
export function refusalText(refusal: Refusal): string {
  const { fenField, tag, line, ply, turn, readAs, game, ...rest } = valuesOf(refusal);
  const move = rest.move && shownSan(rest.move);
  let cause = causeText(refusal);
  // From the inside out.
  if (fenField) cause = t`FEN field ${fenField}: ${cause}`;
  if (refusal.detail === "in-check") cause = `FEN: ${cause}`;
  if (move && line) cause = t`${turn}'s move "${move}": ${cause}`;
  else if (move && ply) cause = t`move ${ply}, "${move}": ${cause}`;
  if (tag && refusal.code !== "bad-tag") cause = t`the game's ${tag} tag: ${cause}`;
  if (line) cause = t`line ${line}: ${cause}`;
  if (readAs) cause = t`${cause} (the game has no Variant tag, so it was read as ${readAs})`;
  return game ? t`game ${game}, ${cause}` : cause;
}
