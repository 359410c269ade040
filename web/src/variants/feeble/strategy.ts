import { t } from "@lingui/macro";
import { numberText } from "../../platform/messages/intl";
import { matesIn, worthIn, type Strategy } from "../survey";
import openings from "../surveys/explorer-feeble.bin?url";
import forced from "../surveys/feeble-first-moves.json";
import free from "../surveys/feeble.json";
import { freeNodes } from "../surveys/settings.json";

const queen = numberText(worthIn(free, "queen"), 1);
const rookAndKnight = numberText(worthIn(free, "rook") + worthIn(free, "knight"), 1);
const mates = matesIn(forced);

export const FEEBLE_STRATEGY: Strategy = {
  free,
  forced,
  nodes: freeNodes.feeble,
  openings,
  onPieces: t`The queen is worth ${queen} pawns, against ${rookAndKnight} for a rook and a knight together. A knight has a single leap, where a pawn attacks two squares and never needs to turn.`,
  onEndings: t`Mate ended ${mates} of all games, because a king has only one square to run to: keep that square empty and safe. Once the board has emptied, count the moves to each throne, turns included.`,
};
