import type { JSX } from "preact";
import { BackupCard } from "../backup/BackupCard";
import { NameCard } from "../club/NameCard";
import { LinkGames } from "../link/LinkGames";
import { HAS_SERVER } from "../shared/edition";
import { useRepeatShield } from "../shared/repeats";
import { Link, useTitle } from "../shared/router";
import { GameLists } from "./GameLists";
import { InstalledNote } from "./InstalledNote";
import { NewGameForm } from "./NewGameForm";

export function HomePage(): JSX.Element {
  useTitle("");
  useRepeatShield();
  return (
    <div class="page home">
      <h1>Chess with its teeth pulled</h1>
      <InstalledNote />
      <NewGameForm />
      <p>
        New to these games? <Link to="/learn">Learn them in a few short lessons.</Link>
      </p>
      {!HAS_SERVER && (
        <p class="quiet">
          Live games with friends, the lobby and club events need a server: install Toothless on any
          Linux computer and run <code>toothless serve</code>.
        </p>
      )}
      {HAS_SERVER && <NameCard />}
      <GameLists />
      <LinkGames />
      <BackupCard />
      <footer class="quiet">
        Feint Chess is by Jens Niemann, who allows no commercial use without his authorization.
        Feeble Los Alamos Chess is by David Howe, after Ralph Betza. The pieces are by Cburnett and
        Rfc1394, adapted for cm-chessboard, under CC BY-SA 3.0.
      </footer>
    </div>
  );
}
