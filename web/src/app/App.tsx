import { Fragment, type JSX } from "preact";
import { AnalysisPage } from "../features/analysis/AnalysisPage";
import { MyGamesProvider } from "../features/club/MyGamesProvider";
import { Summons } from "../features/club/Summons";
import { GamePage } from "../features/game/GamePage";
import { LinkPage } from "../features/link/LinkPage";
import { loadVariants } from "../platform/api/traits";
import { HAS_SERVER, localParts } from "../platform/edition";
import { usePath } from "../platform/router";
import { useRequest } from "../platform/useRequest";
import { NotFound } from "../ui/NotFound";
import { onDemand } from "../ui/onDemand";
import { Guides } from "./Guides";
import { Header } from "./Header";
import { HomePage } from "./HomePage";

// The first script has only what the home page and a game need.
const ClubPages = onDemand(async () => (await import("./clubPages")).ClubPages);
const EditorPage = onDemand(async () => (await import("../features/editor/EditorPage")).EditorPage);

function pageAt(parts: string[]): JSX.Element | undefined {
  const [section, name] = parts;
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
    case "account":
    case "players":
    case "events":
      return HAS_SERVER ? <ClubPages parts={parts} /> : undefined;
    default:
      return undefined;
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
