import { t } from "@lingui/macro";
import { traitsOf } from "../platform/api/traits";
import type { Variant } from "../platform/api/types";

/** What is chosen where the user has not chosen. */
export const DEFAULT_VARIANTS = {
  toPlay: "feint",
  toStudy: "feeble",
  toDrill: "feint",
  /** What a PGN file with no Variant tag usually is. */
  ofPgn: "chess",
} as const satisfies Record<string, Variant>;

interface Wording {
  title: string;
  /** Where the title is too long for a phone. */
  shortTitle?: string;
  /** On the new-game form, beside any diagram. */
  pitch: string;
  /** Opens the rules of a variant that has no page of its own. */
  introduction?: string;
}

/** The variants that the browser knows by name. Any other goes by its traits. */
const WORDING: Partial<Record<Variant, Wording>> = {
  feint: {
    title: t`Feint Chess`,
    pitch: t`Half of each army secretly cannot capture. Bluff with yours, and call theirs.`,
  },
  feeble: {
    title: t`Feeble Los Alamos Chess`,
    shortTitle: t`Feeble Los Alamos`,
    pitch: t`Pieces step only the way they face, or spend a move turning. No draws.`,
  },
  chess: {
    title: t`Chess`,
    pitch: t`The usual game`,
    introduction: t`The usual game, by FIDE’s laws, except that draws need no claim and locked positions are not detected.`,
  },
  losalamos: {
    title: t`Los Alamos Chess`,
    shortTitle: t`Los Alamos`,
    pitch: t`6×6, no bishops`,
    introduction: t`Chess on 6×6, without bishops, castling, the pawn’s double step or en passant. A pawn promotes to a queen, rook or knight. Paul Stein and Mark Wells devised it in 1956, for the MANIAC computer at Los Alamos.`,
  },
};

export function wordingOf(variant: Variant): Wording {
  const { title, size } = traitsOf(variant);
  return WORDING[variant] ?? { title, pitch: `${size}×${size}` };
}

export function variantTitle(variant: Variant): string {
  const { title, shortTitle } = wordingOf(variant);
  return shortTitle ?? title;
}
