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
import { LinkPage } from "../features/link/LinkPage";
import { loadVariants } from "../platform/api/traits";
import { HAS_SERVER, localParts } from "../platform/edition";
import { usePath } from "../platform/router";
import { useRequest } from "../platform/useRequest";
import { NotFound } from "../ui/NotFound";
import { Guides } from "./Guides";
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

function pageAt(parts: string[]): JSX.Element | undefined {
  const [section, name, item] = parts;
  switch (section) {
    case "":
      return <HomePage />;
    case "game":
      return name ? <GamePage key={name} id={name} /> : <HomePage />;
    case "link":
      return <LinkPage />;
    case "rules":
    case "kit":
    case "scoresheet":
    case "learn":
    case "puzzles":
    case "drills":
    case "daily":
    case "progress":
    case "strategy":
    case "explorer":
      return <Guides parts={parts} />;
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
