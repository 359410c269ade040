// The diagrams of the new-game form. The site's build reads this file, so it holds no message, and
// imports nothing that needs a page.
import { diagramPath } from "../platform/api/diagramPath";
import type { Variant } from "../platform/api/types";

export const HOME_DIAGRAMS: Partial<Record<Variant, { fen?: string; moves: string }>> = {
  feint: {
    fen: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 ????M???????????uummmmuumuumMmum",
    moves: "e4 e5 Nf3 Nc6 Bc4 Nf6",
  },
  feeble: { moves: "c3 d4 Qc2 Ne6=SW Nb1=NE Qd5 Qc2=NW Kd6=SE" },
};

export const HOME_DIAGRAM_PATHS = Object.entries(HOME_DIAGRAMS).map(([variant, { fen, moves }]) =>
  diagramPath(variant as Variant, fen, moves),
);
