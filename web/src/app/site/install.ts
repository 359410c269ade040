import { includeInBackups } from "../../features/backup/backup";
import { setBackend } from "../../platform/api/backend";
import { localParts } from "../../platform/edition";
import { beat, lastBeat } from "../../platform/local/heartbeat";
import { host, localBackend } from "../../platform/local/localBackend";
import { addPieceArt } from "../../ui/board/addPieceArt";
import { Notices } from "./Notices";
import { keepOffline } from "./offline";
import { playedGames } from "./playedGames";

setBackend(localBackend);
localParts.Notices = Notices;
includeInBackups(playedGames);
addPieceArt();

// Tries local storage, so that a refusal is said before the first game.
beat(lastBeat());

// The page comes first, and the engine has the network afterwards.
window.addEventListener("load", () => {
  host.wake();
  // Plain HTTP has no service workers, and a private window may refuse them. The app runs without.
  if (import.meta.env.MODE === "site") keepOffline().catch((error: unknown) => console.warn(error));
});
