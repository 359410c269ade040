// What the backend says of each variant. App draws no page before it has come.
import { t } from "@lingui/macro";
import { ask } from "./client";
import type { Position, Quota, Result, Variant, VariantTraits } from "./types";

let variants: VariantTraits[] = [];

export async function loadVariants(): Promise<void> {
  ({ variants } = await ask<{ variants: VariantTraits[] }>("/variants"));
}

/** A line about each of the computer's levels, from level 1. A test holds them to the backend's. */
export function levelDescriptions(): string[] {
  return [
    t`A newcomer: gives pieces away.`,
    t`A beginner: overlooks your threats.`,
    t`A novice: falls for simple tactics.`,
    t`A casual player: sees a move or two.`,
    t`A club player: punishes mistakes.`,
    t`A strong player: spots most tactics.`,
    t`An expert: sees far, and seldom errs.`,
    t`Full strength, with no mercy.`,
  ];
}

export function variantIds(): Variant[] {
  return variants.map(({ id }) => id);
}

export function isVariant(name: string | null): name is Variant {
  return variants.some(({ id }) => id === name);
}

/** A stored game may be of a variant that this backend lacks. It must open, to show the refusal. */
const UNKNOWN = {
  size: 0,
  startFen: "",
  pieceTypes: [],
  promotions: [],
  hasMarks: false,
  hasFacings: false,
  hasDraws: true,
  hasCastling: false,
  hasEnPassant: false,
  noProgressLimit: 0,
  quota: null,
  thrones: null,
  mostTurnsInARow: null,
  usualMarks: null,
};

export function traitsOf(variant: Variant): VariantTraits {
  return variants.find(({ id }) => id === variant) ?? { ...UNKNOWN, id: variant, title: variant };
}

/** The ways in which a game of it can end. */
export function resultsOf(variant: Variant): Result[] {
  return traitsOf(variant).hasDraws ? ["1-0", "1/2-1/2", "0-1"] : ["1-0", "0-1"];
}

/** A game from a set-up position may have none. */
export function quotaOf({ variant, hasQuota }: Position): Quota | null {
  return hasQuota ? traitsOf(variant).quota : null;
}

/**
 * A FEN does not name its game, but its shape nearly does. Among the variants whose first position
 * has as many ranks, it is `current` if that has fields enough, and else the one with the most.
 */
export function variantOfFen(fen: string, current: Variant): Variant {
  const ranks = (text: string): number => text.split("/").length;
  const fields = (text: string): number => text.trim().split(/\s+/).length;
  const fitting = variants
    .filter(({ startFen }) => ranks(startFen) === ranks(fen))
    .sort((a, b) => fields(b.startFen) - fields(a.startFen));
  const own = fitting.find(({ id, startFen }) => id === current && fields(startFen) >= fields(fen));
  return (own ?? fitting[0])?.id ?? current;
}
