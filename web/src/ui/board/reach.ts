// The little geometry that the browser needs before the referee can be asked: for premoves, which
// are made in a position that does not exist yet. Whether a move is legal stays the server's to say.
import type { Piece, PieceType, Position, Square, VariantTraits } from "../../platform/api/types";
import { centreOf, rowsOf, squareAt } from "./geometry";

type Shape = (across: number, along: number) => boolean;

const SHAPES: Record<Exclude<PieceType, "pawn">, Shape> = {
  knight: (across, along) => across * along === 2,
  bishop: (across, along) => across === along,
  rook: (across, along) => across * along === 0,
  queen: (across, along) => across === along || across * along === 0,
  king: (across, along) => Math.max(across, along) === 1,
};

/** For each right that this king still has: its rook's square, and where the king would land. */
export function castlings(
  { type, color, square }: Piece,
  { castling, size }: Position,
): { rook: Square; to: Square }[] {
  if (type !== "king") return [];
  const frame = { size, bottom: "white" } as const;
  const { x, y } = centreOf(square, frame);
  return [
    { letter: "k", rookAt: size - 1, kingAt: x + 2 },
    { letter: "q", rookAt: 0, kingAt: x - 2 },
  ].flatMap(({ letter, rookAt, kingAt }) => {
    const [rook, to] = [squareAt({ x: rookAt, y }, frame), squareAt({ x: kingAt, y }, frame)];
    const hasRight = castling.some(
      (right) => right === (color === "white" ? letter.toUpperCase() : letter),
    );
    return hasRight && rook && to ? { rook, to } : [];
  });
}

/** Where a piece could go if nothing stood in its way, and there were something to capture. */
export function reachOf(piece: Piece, position: Position, traits: VariantTraits): Square[] {
  if (piece.facing) return piece.attacks;
  const frame = { size: position.size, bottom: piece.color };
  const from = centreOf(piece.square, frame);
  const fits = (square: Square): boolean => {
    const to = centreOf(square, frame);
    const [across, ahead] = [Math.abs(to.x - from.x), from.y - to.y];
    if (piece.type !== "pawn") return SHAPES[piece.type](across, Math.abs(ahead));
    if (ahead === 1) return across <= 1;
    // A double step ends in the pawn's own half.
    return traits.hasEnPassant && ahead === 2 && across === 0 && to.y > frame.size / 2;
  };
  const squares = rowsOf(frame).flat();
  return [
    ...squares.filter((square) => square !== piece.square && fits(square)),
    ...castlings(piece, position).map(({ to }) => to),
  ];
}
