import replayerAddress from "replayer.bin?url";
import { siteParts } from "../../features/embed/siteParts";
import { download } from "../../platform/local/download";
import { startReplayer, type Replayer } from "../../platform/local/replayer";
import { addPieceArt } from "../../ui/board/addPieceArt";

let replayer: Promise<Replayer> | undefined;

siteParts.replay = async (place) => {
  const replay = await (replayer ??= download(replayerAddress).then(startReplayer));
  return replay(place);
};
siteParts.startApplication = () => import("./unstoredBackend");
addPieceArt();
