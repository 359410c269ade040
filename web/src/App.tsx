import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { AnalysisPage } from "./analysis/AnalysisPage";
import { EditorPage } from "./editor/EditorPage";
import { GamePage } from "./game/GamePage";
import { HomePage } from "./home/HomePage";
import icon from "./icon.svg";
import { LearnPage } from "./learn/LearnPage";
import { LessonPage } from "./learn/LessonPage";
import { PuzzlesPage } from "./puzzles/PuzzlesPage";
import { RulesPage } from "./rules/RulesPage";
import { IconButton } from "./shared/IconButton";
import { Link, usePath } from "./shared/router";
import { useStored } from "./shared/storage";
import { isVariant } from "./shared/words";
import { StrategyPage } from "./strategy/StrategyPage";

function Page(): JSX.Element {
  const [, section, name = "", item] = usePath().split("/");
  const studied = name === "feeble" ? "feeble" : "feint";
  switch (section) {
    case "game":
      return name ? <GamePage key={name} id={name} /> : <HomePage />;
    case "rules":
      return <RulesPage variant={isVariant(name) ? name : "feint"} />;
    case "learn":
      return item ? (
        <LessonPage key={`${name}/${item}`} variant={studied} id={item} />
      ) : (
        <LearnPage />
      );
    case "puzzles":
      return <PuzzlesPage key={studied} variant={studied} id={item} />;
    case "strategy":
      return <StrategyPage variant={studied} />;
    case "analysis":
      return <AnalysisPage />;
    case "editor":
      return <EditorPage />;
    default:
      return <HomePage />;
  }
}

export function App(): JSX.Element {
  const [dark, setDark] = useStored("dark", matchMedia("(prefers-color-scheme: dark)").matches);
  const [muted, setMuted] = useStored("muted", false);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = dark ? "dark" : "light";
  }, [dark]);
  return (
    <>
      <header>
        <Link to="/" class="brand">
          <img src={icon} alt="" /> Toothless
        </Link>
        <nav aria-label="Site">
          <Link to="/">Play</Link>
          <Link to="/learn">Learn</Link>
          <Link to="/puzzles">Puzzles</Link>
          <Link to="/analysis">Analysis</Link>
          <Link to="/editor">Editor</Link>
          <Link to="/rules/feint">Rules</Link>
        </nav>
        <IconButton
          icon={muted ? "muted" : "sound"}
          label={muted ? "Turn sound on" : "Mute"}
          onClick={() => setMuted(!muted)}
        />
        <IconButton
          icon={dark ? "sun" : "moon"}
          label={dark ? "Light theme" : "Dark theme"}
          onClick={() => setDark(!dark)}
        />
      </header>
      <main>
        <Page />
      </main>
    </>
  );
}
