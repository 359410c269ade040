// The variants that have their own rules page, lessons, puzzles, strategy page and printed kit.
import type { JSX } from "preact";
import { FeebleRules } from "./feeble/FeebleRules";
import { FEEBLE_KIT } from "./feeble/kit";
import { FEEBLE_LESSONS } from "./feeble/lessons";
import { FEEBLE_STRATEGY } from "./feeble/strategy";
import { FeintRules } from "./feint/FeintRules";
import { FEINT_KIT } from "./feint/kit";
import { FEINT_LESSONS } from "./feint/lessons";
import { FEINT_STRATEGY } from "./feint/strategy";
import type { Lesson } from "./lesson";
import type { Kit } from "./paper/Sheet";
import type { Strategy } from "./survey";

interface Guide {
  Rules: () => JSX.Element;
  lessons: Lesson[];
  strategy: Strategy;
  kit: Kit;
}

export const GUIDES = {
  feint: { Rules: FeintRules, lessons: FEINT_LESSONS, strategy: FEINT_STRATEGY, kit: FEINT_KIT },
  feeble: {
    Rules: FeebleRules,
    lessons: FEEBLE_LESSONS,
    strategy: FEEBLE_STRATEGY,
    kit: FEEBLE_KIT,
  },
} satisfies Record<string, Guide>;

export type StudiedVariant = keyof typeof GUIDES;

export const STUDIED_VARIANTS = Object.keys(GUIDES) as StudiedVariant[];

export function isStudied(name: string): name is StudiedVariant {
  return Object.hasOwn(GUIDES, name);
}
