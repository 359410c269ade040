import { ask } from "../../platform/api/client";
import { explore, type Explored, type Place } from "../../platform/api/study";
import type { Schemas, Variant, Verdict } from "../../platform/api/types";
import { causeText } from "../../platform/messages/refusals";
import { useRequest } from "../../platform/useRequest";
import { sentence } from "../../platform/words";
import { setupOf, type Draft } from "./draft";

export interface Validation {
  fen: string;
  /** Only if it is legal. */
  position?: Explored;
  reason: string;
}

const placeOf = (variant: Variant, fen: string): Place => ({
  variant,
  fen,
  moves: [],
  viewer: "referee",
});

async function validated(place: Place, refusal?: Schemas["Error"]): Promise<Validation> {
  const { fen } = place;
  // The referee names the FEN's field, which means nothing to someone who is placing pieces.
  if (refusal) return { fen, reason: sentence(causeText(refusal)) };
  return { fen, position: await explore(place), reason: "" };
}

export async function validateFen(variant: Variant, fen: string): Promise<Validation> {
  const place = placeOf(variant, fen);
  return validated(place, (await ask<Verdict>("/study/check", undefined, place)).refusal);
}

export function writeFen(draft: Draft): Promise<Schemas["WrittenSetup"]> {
  return ask("/study/setup", undefined, setupOf(draft));
}

/** The same for drafts that are the same position. */
export function keyOf(draft: Draft): string {
  return JSON.stringify(setupOf(draft));
}

/** What the referee says of the position, or why it has not answered. */
export function useValidation(draft: Draft): Validation {
  const { answer, isCurrent, problem } = useRequest(keyOf(draft), async () => {
    const { fen, refusal } = await writeFen(draft);
    return validated(placeOf(draft.variant, fen), refusal);
  });
  if (isCurrent && answer) return answer;
  // The answer before stays meanwhile, or the controls below it would jump at every change.
  return { fen: answer?.fen ?? "", reason: problem || (answer?.reason ?? "") };
}
