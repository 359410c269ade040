import type { JSX } from "preact";
import { Link, usePath } from "../shared/router";
import { sentence } from "../shared/words";
import { storageProblem } from "./gameStore";
import { localStorageProblem } from "./heartbeat";
import { host } from "./localBackend";
import { readyUpdate } from "./offline";
import { useSignal } from "../shared/signal";

const PROBLEMS = {
  full: "This browser has no room left. You can play on, but new moves may go when the page closes.",
  refused:
    "This browser refuses to store games. You can play, but they may go when the page closes.",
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
          {PROBLEMS[problem]} <Link to="/">Save a backup from the home page.</Link>
        </p>
      )}
      {searchProblem !== undefined && (
        <p role="alert" class="problem banner">
          The computer cannot move. {sentence(searchProblem)} Trying again…
        </p>
      )}
      {update && isHome && (
        <p role="status" class="banner update">
          A new version is ready. <button onClick={update.take}>Update</button>
        </p>
      )}
    </>
  );
}
