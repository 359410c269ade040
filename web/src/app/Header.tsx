import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { DueCount } from "../common/players/NextGame";
import { HAS_SERVER } from "../platform/edition";
import { Link } from "../platform/router";
import { keys } from "../platform/storage/keys";
import { useStored } from "../platform/storage/storage";
import { IconButton } from "../ui/IconButton";
import icon from "./icon.svg";
import { Settings } from "./Settings";

/** Each name, with the first parts of the addresses that it covers. Its link goes to the first. */
type Section = [string, ...string[]];

const CLUB: Section = [t`Club`, "events", "players", "account"];
const SECTIONS: Section[] = [
  [t`Play`, "", "game"],
  ...(HAS_SERVER ? [CLUB] : []),
  [t`Learn`, "learn"],
  [t`Puzzles`, "puzzles"],
  [t`Strategy`, "strategy", "explorer"],
  [t`Analysis`, "analysis"],
  [t`Editor`, "editor"],
  [t`Rules`, "rules"],
];

/** On a narrow screen the links fold into a menu, so that the board keeps its height. */
function Navigation({ section }: { section?: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!isOpen) return;
    function onKeyDown({ key }: KeyboardEvent): void {
      if (key !== "Escape") return;
      setOpen(false);
      button.current?.focus();
    }
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, [isOpen]);
  const current = SECTIONS.find(([, ...parts]) => parts.some((part) => part === section))?.[0];
  return (
    <nav aria-label={t`Site`} class={isOpen ? "open" : undefined}>
      <button
        ref={button}
        aria-label={current ? t`Menu: ${current}` : t`Menu`}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {current ?? t`Menu`}
      </button>
      <div onClick={() => setOpen(false)}>
        {SECTIONS.map(([name, part]) => (
          <Link to={`/${part}`} isCurrent={name === current}>
            {name}
          </Link>
        ))}
      </div>
    </nav>
  );
}

export function Header({ section }: { section?: string }): JSX.Element {
  const [dark = matchMedia("(prefers-color-scheme: dark)").matches, setDark] = useStored(keys.dark);
  const [muted, setMuted] = useStored(keys.muted);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = dark ? "dark" : "light";
  }, [dark]);
  return (
    <header class="site">
      <Link to="/" class="brand">
        <img src={icon} alt="" /> Toothless
      </Link>
      <Navigation section={section} />
      <DueCount />
      <Settings />
      <IconButton
        icon={muted ? "muted" : "sound"}
        label={muted ? t`Turn sound on` : t`Mute`}
        onClick={() => setMuted(!muted)}
      />
      <IconButton
        icon={dark ? "sun" : "moon"}
        label={dark ? t`Light theme` : t`Dark theme`}
        onClick={() => setDark(!dark)}
      />
    </header>
  );
}
