import type { InferOutput } from "valibot";
import type * as shapes from "../../platform/storage/shapes";

export const DRILL_KINDS = ["call", "bluff", "read"] as const;

export type DrillKind = (typeof DRILL_KINDS)[number];
export type Answer = InferOutput<typeof shapes.answer>;
export type Reading = Extract<Answer, { said: number }>;

export function isReading(answer: Answer): answer is Reading {
  return "said" in answer;
}

export function squaredError({ said, marked }: Reading): number {
  return (said - Number(marked)) ** 2;
}

/**
 * The Brier score, scaled so that "50%" earns nothing and a right certainty 100. The rule is proper:
 * on average, no answer earns more than one's honest belief.
 */
export function pointsFor(reading: Reading): number {
  return 100 - Math.round(400 * squaredError(reading));
}
