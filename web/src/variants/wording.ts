import { traitsOf } from "../platform/api/traits";
import type { Variant } from "../platform/api/types";
import { WORDING, type Wording } from "./presentation";

/** What is chosen where the user has not chosen. */
export const DEFAULT_VARIANTS = {
  toPlay: "feint",
  toStudy: "feeble",
  /** What a PGN file with no Variant tag usually is. */
  ofPgn: "chess",
} as const satisfies Record<string, Variant>;

export function variantTitle(variant: Variant): string {
  return WORDING[variant]?.title ?? traitsOf(variant).title;
}

export function wordingOf(variant: Variant): Wording {
  const { size } = traitsOf(variant);
  return WORDING[variant] ?? { pitch: `${size}×${size}` };
}
