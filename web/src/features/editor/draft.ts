import type { Explored } from "../../platform/api/study";
import { traitsOf } from "../../platform/api/traits";
import type {
  CastlingRight,
  Color,
  Facing,
  Piece,
  PieceType,
  Schemas,
  Square,
  Variant,
} from "../../platform/api/types";

/** A position that is being set up, which need not be legal. It is stored in this form. */
export interface Draft {
  variant: Variant;
  pieces: Piece[];
  turn: Color;
  /** The letters of the rights, joined. */
  castling: string;
  enPassant: string;
  quietPlies: number;
  moveNumber: number;
  turnsInARow: [number, number];
}

export function sizeOf({ variant }: Draft): number {
  return traitsOf(variant).size;
}

function forward(color: Color): Facing {
  return color === "white" ? "n" : "s";
}

export function draftOf(position: Explored): Draft {
  const { variant, pieces, turn, quietPlies, moveNumber, turnsInARow } = position;
  return {
    variant,
    pieces,
    turn,
    castling: position.castling.join(""),
    enPassant: position.enPassant ?? "",
    quietPlies,
    moveNumber,
    turnsInARow: [turnsInARow?.white ?? 0, turnsInARow?.black ?? 0],
  };
}

/** Only what its variant has, with the pieces in the order of their squares. */
export function setupOf(draft: Draft): Schemas["Setup"] {
  const { variant, turn, quietPlies, moveNumber } = draft;
  const { hasCastling, hasEnPassant, hasFacings } = traitsOf(variant);
  const pieces = draft.pieces.map((piece) => {
    const { square, color, type, facing, marked, revealed } = pieceIn(variant, piece);
    return { square, color, type, facing, marked, revealed };
  });
  const [white, black] = draft.turnsInARow;
  return {
    variant,
    pieces: pieces.sort((a, b) => a.square.localeCompare(b.square)),
    turn,
    castling: hasCastling ? ([...draft.castling] as CastlingRight[]) : [],
    enPassant: (hasEnPassant && draft.enPassant.trim().toLowerCase().replace(/^-$/, "")) || null,
    quietPlies,
    moveNumber,
    turnsInARow: hasFacings ? { white, black } : undefined,
  };
}

export function newPiece(variant: Variant, color: Color, type: PieceType, square: Square): Piece {
  const piece: Piece = { id: String(Math.random()), square, color, type, attacks: [] };
  const { hasFacings, hasMarks } = traitsOf(variant);
  if (hasFacings && type !== "pawn") return { ...piece, facing: forward(color) };
  if (!hasMarks) return piece;
  return type === "king" ? withStatus(piece, "M") : withStatus(piece, "?");
}

/** A draft's piece keeps its facing and status in a game without them, in case the game changes back. */
export function pieceIn(variant: Variant, piece: Piece): Piece {
  const { id, square, color, type, facing, marked, revealed, odds } = piece;
  const { hasFacings, hasMarks } = traitsOf(variant);
  const plain = { id, square, color, type, attacks: [] };
  return { ...plain, ...(hasFacings && { facing }), ...(hasMarks && { marked, revealed, odds }) };
}

/** The same position in another game on its size of board. */
export function withVariant(draft: Draft, variant: Variant): Draft {
  const pieces = draft.pieces.map((piece) => {
    const usual = newPiece(variant, piece.color, piece.type, piece.square);
    const hasStatus = piece.marked !== undefined || piece.odds !== undefined;
    const { marked, revealed, odds } = hasStatus ? piece : usual;
    return { ...piece, facing: piece.facing ?? usual.facing, marked, revealed, odds };
  });
  return { ...draft, variant, pieces };
}

/** As one letter, which names its button. */
export function statusOf({ marked, revealed }: Piece): string {
  if (marked === undefined) return "?";
  return revealed ? (marked ? "M" : "U") : marked ? "m" : "u";
}

export function withStatus(piece: Piece, letter: string): Piece {
  if (letter === "?") return { ...piece, marked: undefined, revealed: undefined, odds: 0.5 };
  return {
    ...piece,
    marked: letter.toLowerCase() === "m",
    revealed: "MU".includes(letter),
    odds: undefined,
  };
}
