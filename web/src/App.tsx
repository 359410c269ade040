import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Variant } from "./api/types";
import { GamePage } from "./game/GamePage";
import { HomePage } from "./home/HomePage";
import icon from "./icon.svg";
import { RulesPage } from "./rules/RulesPage";
import { IconButton } from "./shared/IconButton";
import { Link, usePath } from "./shared/router";
import { useStored } from "./shared/storage";
import { VARIANT_NAMES } from "./shared/words";

function Page(): JSX.Element {
  const [, section, name = ""] = usePath().split("/");
  if (section === "game" && name) return <GamePage key={name} id={name} />;
  if (section === "rules")
    return <RulesPage variant={Object.hasOwn(VARIANT_NAMES, name) ? (name as Variant) : "feint"} />;
  return <HomePage />;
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
