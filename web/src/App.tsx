import { Fragment, type JSX } from "preact";
import { AnalysisPage } from "./analysis/AnalysisPage";
import { AccountPage } from "./club/AccountPage";
import { MyGamesProvider } from "./club/MyGamesProvider";
import { PlayerPage } from "./club/PlayerPage";
import { PlayersPage } from "./club/PlayersPage";
import { Summons } from "./club/Summons";
import { EditorPage } from "./editor/EditorPage";
import { EventPage } from "./events/EventPage";
import { EventsPage } from "./events/EventsPage";
import { GamePage } from "./game/GamePage";
import { Header } from "./Header";
import { HomePage } from "./home/HomePage";
import { KitPage } from "./kit/KitPage";
import { ScoresheetPage } from "./kit/ScoresheetPage";
import { LearnPage } from "./learn/LearnPage";
import { LessonPage } from "./learn/LessonPage";
import { LinkPage } from "./link/LinkPage";
import { PuzzlesPage } from "./puzzles/PuzzlesPage";
import { RulesPage } from "./rules/RulesPage";
import { HAS_SERVER, localParts } from "./shared/edition";
import { NotFound } from "./shared/NotFound";
import { usePath } from "./shared/router";
import { useRequest } from "./shared/useRequest";
import { StrategyPage } from "./strategy/StrategyPage";
import { isStudied } from "./variants/guides";
import { isVariant, loadVariants } from "./variants/traits";
import { DEFAULT_VARIANTS } from "./variants/wording";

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
