import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { NameCard } from "../common/players/NameCard";
import { BackupCard } from "../features/backup/BackupCard";
import { DailyCard } from "../features/daily/DailyCard";
import { GameLists } from "../features/home/GameLists";
import { NewGameForm } from "../features/home/NewGameForm";
import { LinkGames } from "../features/link/LinkGames";
import { HAS_SERVER } from "../platform/edition";
import { useRepeatShield } from "../platform/repeats";
import { Link, useTitle } from "../platform/router";
import { InstalledNote } from "./InstalledNote";

export function HomePage(): JSX.Element {
  useTitle("");
  useRepeatShield();
  return (
    <div class="page home">
      <h1>{t`Chess with its teeth pulled`}</h1>
      <InstalledNote />
      <NewGameForm />
      <p>
        <Trans>
          New to these games? <Link to="/learn">Learn them in a few short lessons.</Link>
        </Trans>
      </p>
      <DailyCard />
      {!HAS_SERVER && (
        <p class="quiet">
          <Trans>
            Ratings, the lobby and club events need a server: install Toothless on any Linux
            computer and run <code>toothless serve</code>.
          </Trans>
        </p>
      )}
      {HAS_SERVER && <NameCard />}
      <GameLists />
      <LinkGames />
      <BackupCard />
      <footer class="quiet">
        <Trans>
          Feint Chess is by Jens Niemann, who allows no commercial use without his authorization.
          Feeble Los Alamos Chess is by David Howe, after Ralph Betza. The pieces are by Cburnett
          and Rfc1394, adapted for cm-chessboard, under CC BY-SA 3.0.
        </Trans>
      </footer>
    </div>
  );
}
