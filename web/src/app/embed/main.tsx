// Where the board for other people's pages starts. It is a build of its own: see web/embedBuild.ts.
import "./sealStorage";
import { render } from "preact";
import { subjectIn } from "../../common/embedding/address";
import { EmbedPage } from "../../features/embed/EmbedPage";
import { BOARD_SETS, showBoardSet, systemsBoardSet } from "../../platform/appearance";
import "../../styles/base.css";
import "../../styles/board.css";
import "../../styles/embed.css";

const fields = new URLSearchParams(location.hash.slice(1));
// The page outside may change only the fragment.
window.addEventListener("hashchange", () => location.reload());

const darkness = matchMedia("(prefers-color-scheme: dark)");
function showTheme(): void {
  const asked = ["light", "dark"].find((theme) => theme === fields.get("theme"));
  document.documentElement.dataset.theme = asked ?? (darkness.matches ? "dark" : "light");
}
darkness.addEventListener("change", showTheme);
showTheme();

// A visitor's need for contrast comes before the author's taste.
const asked = BOARD_SETS.find((set) => set === fields.get("board"));
showBoardSet(systemsBoardSet(asked));

render(<EmbedPage subject={subjectIn(fields)} />, document.querySelector("main") ?? document.body);
