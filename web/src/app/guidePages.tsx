import type { JSX } from "preact";
import { DRILL_KINDS } from "../common/progress/answers";
import { DailyPage } from "../features/daily/DailyPage";
import { DrillsPage } from "../features/drills/DrillsPage";
import { ExplorerPage } from "../features/explorer/ExplorerPage";
import { KitPage } from "../features/kit/KitPage";
import { ScoresheetPage } from "../features/kit/ScoresheetPage";
import { LearnPage } from "../features/learn/LearnPage";
import { LessonPage } from "../features/learn/LessonPage";
import { MistakePage } from "../features/progress/MistakePage";
import { ProgressPage } from "../features/progress/ProgressPage";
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
    case "drills": {
      const kind = name ? DRILL_KINDS.find((each) => each === name) : DRILL_KINDS[0];
      return kind && <DrillsPage kind={kind} id={item} />;
    }
    case "daily":
      return name === "puzzle" || name === "drill" ? (
        <DailyPage part={name} day={item} />
      ) : undefined;
    case "progress":
      return name ? <MistakePage id={name} /> : <ProgressPage />;
    case "strategy":
      return studied && <StrategyPage variant={studied} />;
    case "explorer":
      return studied && <ExplorerPage key={studied} variant={studied} />;
    default:
      return undefined;
  }
}
