import { t } from "@lingui/macro";
import { numberText, percentText } from "../../platform/messages/intl";
import { matesIn, worthIn, type Strategy } from "../survey";
import openings from "../surveys/explorer-feint.bin?url";
import forced from "../surveys/feint-first-moves.json";
import free from "../surveys/feint.json";
import { freeNodes } from "../surveys/settings.json";
import { markedShare, MARKS } from "./marks";

const unmarkedQueen = numberText(worthIn(free, "queen", false), 1);
const mates = matesIn(forced);
const [eShare, aShare] = ["e2", "a2"].map((home) => percentText(markedShare(home)));

export const FEINT_STRATEGY: Strategy = {
  free,
  forced,
  nodes: freeNodes.feint,
  openings,
  marks: {
    byPiece: MARKS,
    advice: t`A mark adds least to a pawn, so the computer marks only the four that the rules demand. It marks the e-pawn in ${eShare} of its games, and the a-pawn in ${aShare}. Vary your marks, or they will be no secret.`,
  },
  onPieces: t`An unmarked queen is still worth ${unmarkedQueen} pawns, because she checks and mates. An unmarked minor piece is cheap enough to spend on learning a status.`,
  onEndings: t`Mate ended ${mates} of all games. Pieces that cannot capture still attack a king, and are poor at defending one, so look at every check.`,
};
