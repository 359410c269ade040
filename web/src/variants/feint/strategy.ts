import { matesIn, worthIn, type Strategy } from "../survey";
import forced from "../surveys/feint-first-moves.json";
import free from "../surveys/feint.json";

const gain = (piece: string): string =>
  (worthIn(forced, piece, true) / worthIn(forced, piece, false)).toFixed(1);

export const FEINT_STRATEGY: Strategy = {
  free,
  forced,
  onPieces: `A mark multiplies the worth of a knight by ${gain("knight")}, of a bishop by ${gain("bishop")}, and of a pawn by ${gain("pawn")}. An unmarked queen is still worth ${worthIn(forced, "queen", false).toFixed(1)} pawns, because she checks and mates. An unmarked minor piece is cheap enough to spend on learning a status.`,
  onEndings: `${matesIn(free)}. Pieces that cannot capture still attack a king, and are poor at defending one, so look at every check.`,
};
