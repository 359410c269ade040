import { matesIn, worthIn, type Strategy } from "../survey";
import forced from "../surveys/feeble-first-moves.json";
import free from "../surveys/feeble.json";

const worth = (piece: string): number => worthIn(forced, piece);

export const FEEBLE_STRATEGY: Strategy = {
  free,
  forced,
  onPieces: `The queen is worth ${worth("queen").toFixed(1)} pawns, against ${(worth("rook") + worth("knight")).toFixed(1)} for a rook and a knight together. A knight has a single leap, where a pawn attacks two squares and never needs to turn.`,
  onEndings: `${matesIn(free)}, because a king has only one square to run to: keep that square empty and safe. Once the board has emptied, count the moves to each throne, turns included.`,
};
