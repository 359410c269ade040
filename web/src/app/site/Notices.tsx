import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { storageProblem } from "../../platform/local/gameStore";
import { localStorageProblem } from "../../platform/local/heartbeat";
import { host } from "../../platform/local/localBackend";
import { Link, usePath } from "../../platform/router";
import { useSignal } from "../../platform/signal";
import { sentence } from "../../platform/words";
import { readyUpdate } from "./offline";

const PROBLEMS = {
  full: t`This browser has no room left. You can play on, but new moves may go when the page closes.`,
  refused: t`This browser refuses to store games. You can play, but they may go when the page closes.`,
};

export function Notices(): JSX.Element {
  const [ofGames, ofSeats] = [useSignal(storageProblem), useSignal(localStorageProblem)];
  const problem = ofGames ?? ofSeats;
  const searchProblem = useSignal(host.searchProblem);
  const update = useSignal(readyUpdate);
  // Anywhere else it would move a board under the player's hand.
  const isHome = usePath() === "/";
  return (
    <>
      {problem && (
        <p role="alert" class="problem banner">
          {PROBLEMS[problem]} <Link to="/">{t`Save a backup from the home page.`}</Link>
        </p>
      )}
      {searchProblem !== undefined && (
        <p role="alert" class="problem banner">
          {t`The computer cannot move.`} {sentence(searchProblem)} {t`Trying again…`}
        </p>
      )}
      {update && isHome && (
        <p role="status" class="banner update">
          <Trans>
            A new version is ready. <button onClick={update.take}>Update</button>
          </Trans>
        </p>
      )}
    </>
  );
}
