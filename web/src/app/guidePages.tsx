import type { JSX } from "preact";
import { ExplorerPage } from "../features/explorer/ExplorerPage";
import { KitPage } from "../features/kit/KitPage";
import { ScoresheetPage } from "../features/kit/ScoresheetPage";
import { LearnPage } from "../features/learn/LearnPage";
import { LessonPage } from "../features/learn/LessonPage";
import { PuzzlesPage } from "../features/puzzles/PuzzlesPage";
import { RulesPage } from "../features/rules/RulesPage";
import { StrategyPage } from "../features/strategy/StrategyPage";
import { isVariant } from "../platform/api/traits";
import { isStudied } from "../variants/guides";
import { DEFAULT_VARIANTS } from "../variants/wording";

export function guidePageAt([section, name, item]: string[]): JSX.Element | undefined {
  const variant = name || DEFAULT_VARIANTS.toPlay;
  const studied = isStudied(variant) ? variant : undefined;
  switch (section) {
    case "rules":
      return isVariant(variant) ? <RulesPage variant={variant} /> : undefined;
    case "kit":
      return isVariant(variant) ? <KitPage variant={variant} /> : undefined;
    case "scoresheet":
      return isVariant(variant) ? <ScoresheetPage key={variant} variant={variant} /> : undefined;
    case "learn":
      if (!item) return studied && <LearnPage />;
      return studied && <LessonPage variant={studied} id={item} />;
    case "puzzles":
      return studied && <PuzzlesPage variant={studied} id={item} />;
    case "strategy":
      return studied && <StrategyPage variant={studied} />;
    case "explorer":
      return studied && <ExplorerPage key={studied} variant={studied} />;
    default:
      return undefined;
  }
}
