// How the browser presents the variants that it knows by name. Any other goes by its traits.
// The site's build reads this file, so it imports nothing that needs a page.
import { diagramPath } from "../platform/api/diagramPath";
import type { Variant } from "../platform/api/types";

export interface Wording {
  /** Where the backend's is too long for a phone. */
  title?: string;
  /** On the new-game form, beside any diagram. */
  pitch: string;
  diagram?: { fen?: string; moves: string };
  /** Opens the rules of a variant that has no page of its own. */
  introduction?: string;
}

export const WORDING: Partial<Record<Variant, Wording>> = {
  feint: {
    pitch: "Half of each army secretly cannot capture. Bluff with yours, and call theirs.",
    diagram: {
      fen: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 ????M???????????uummmmuumuumMmum",
      moves: "e4 e5 Nf3 Nc6 Bc4 Nf6",
    },
  },
  feeble: {
    title: "Feeble Los Alamos",
    pitch: "Pieces step only the way they face, or spend a move turning. No draws.",
    diagram: { moves: "c3 d4 Qc2 Ne6=SW Nb1=NE Qd5 Qc2=NW Kd6=SE" },
  },
  chess: {
    pitch: "The usual game",
    introduction:
      "The usual game, by FIDE’s laws, except that draws need no claim and locked positions are not detected.",
  },
  losalamos: {
    title: "Los Alamos",
    pitch: "6×6, no bishops",
    introduction:
      "Chess on 6×6, without bishops, castling, the pawn’s double step or en passant. A pawn promotes to a queen, rook or knight. Paul Stein and Mark Wells devised it in 1956, for the MANIAC computer at Los Alamos.",
  },
};

export const HOME_DIAGRAM_PATHS = Object.entries(WORDING).flatMap(([variant, { diagram }]) =>
  diagram ? diagramPath(variant as Variant, diagram.fen, diagram.moves) : [],
);
