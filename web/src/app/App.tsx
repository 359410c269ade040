import { Fragment, type JSX } from "preact";
import { AnalysisPage } from "../features/analysis/AnalysisPage";
import { AccountPage } from "../features/club/AccountPage";
import { MyGamesProvider } from "../features/club/MyGamesProvider";
import { PlayerPage } from "../features/club/PlayerPage";
import { PlayersPage } from "../features/club/PlayersPage";
import { Summons } from "../features/club/Summons";
import { EditorPage } from "../features/editor/EditorPage";
import { EventPage } from "../features/events/EventPage";
import { EventsPage } from "../features/events/EventsPage";
import { GamePage } from "../features/game/GamePage";
import { KitPage } from "../features/kit/KitPage";
import { ScoresheetPage } from "../features/kit/ScoresheetPage";
import { LearnPage } from "../features/learn/LearnPage";
import { LessonPage } from "../features/learn/LessonPage";
import { LinkPage } from "../features/link/LinkPage";
import { PuzzlesPage } from "../features/puzzles/PuzzlesPage";
import { RulesPage } from "../features/rules/RulesPage";
import { StrategyPage } from "../features/strategy/StrategyPage";
import { isVariant, loadVariants } from "../platform/api/traits";
import { HAS_SERVER, localParts } from "../platform/edition";
import { usePath } from "../platform/router";
import { useRequest } from "../platform/useRequest";
import { NotFound } from "../ui/NotFound";
import { isStudied } from "../variants/guides";
import { DEFAULT_VARIANTS } from "../variants/wording";
import { Header } from "./Header";
import { HomePage } from "./HomePage";

function clubPageAt(section?: string, id?: string, view?: string): JSX.Element | undefined {
  switch (section) {
    case "account":
      return <AccountPage />;
    case "players":
      return id ? <PlayerPage key={id} id={id} /> : <PlayersPage />;
    case "events":
      return id ? <EventPage key={id} id={id} view={view} /> : <EventsPage />;
    default:
      return undefined;
  }
}

function pageAt([section, name, item]: string[]): JSX.Element | undefined {
  const variant = name || DEFAULT_VARIANTS.toPlay;
  const studied = isStudied(variant) ? variant : undefined;
  switch (section) {
    case "":
      return <HomePage />;
    case "game":
      return name ? <GamePage key={name} id={name} /> : <HomePage />;
    case "link":
      return <LinkPage />;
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
    case "analysis":
      return <AnalysisPage />;
    case "editor":
      return <EditorPage />;
    default:
      return HAS_SERVER ? clubPageAt(section, name, item) : undefined;
  }
}

export function App(): JSX.Element {
  const parts = usePath().split("/").slice(1);
  const variants = useRequest("variants", loadVariants);
  const page = variants.isCurrent ? (
    pageAt(parts)
  ) : (
    <p role="status" class="page quiet">
      {variants.problem}
    </p>
  );
  const Frame = HAS_SERVER ? MyGamesProvider : Fragment;
  return (
    <Frame>
      <Header section={page && parts[0]} />
      {localParts.Notices && <localParts.Notices />}
      {HAS_SERVER && variants.isCurrent && <Summons />}
      <main>{page ?? <NotFound />}</main>
    </Frame>
  );
}
