// The server's JSON, as docs/openapi.yaml describes it.

export type Color = "white" | "black";
export type Variant = "feint" | "feeble" | "chess" | "losalamos";
export type PieceType = "pawn" | "knight" | "bishop" | "rook" | "queen" | "king";
export type Facing = "n" | "ne" | "e" | "se" | "s" | "sw" | "w" | "nw";
export type Opponent = "computer" | "friend" | "anyone" | "local";
export type Phase = "waiting" | "marking" | "playing" | "over";
export type Offer = "draw" | "takeback" | "rematch";
export type Square = string;
export type ByColor<Value> = Record<Color, Value>;

export interface Piece {
  /** Its first square, which names it for the whole game. */
  id: Square;
  square: Square;
  color: Color;
  type: PieceType;
  attacks: Square[];
  facing?: Facing;
  /** What it would attack after each turn. */
  turns?: Partial<Record<Facing, Square[]>>;
  marked?: boolean;
  revealed?: boolean;
  odds?: number;
}

export interface Attempt {
  target: Square;
  attackerMarked: boolean;
  targetMarked: boolean;
}

export interface Position {
  variant: Variant;
  fen: string;
  turn: Color;
  check: boolean;
  history: string[];
  legal: string[];
  result: string;
  reason: string | null;
  ending: string | null;
  size: number;
  moveNumber: number;
  pieces: Piece[];
  lastMove: { from: Square; to: Square; attempt?: Attempt } | null;
  quietPlies: number;
  noProgressLimit: number;
  thrones?: ByColor<Square>;
  turnsLeft?: ByColor<number>;
  noProgressWinner?: Color;
  hasQuota?: boolean;
  sacrifices?: string[];
}

export interface TimeControl {
  initial: number;
  increment: number;
}

export interface Terms {
  id: string;
  variant: Variant;
  phase: Phase;
  opponent: Opponent;
  host: Color;
  level: number | null;
  timeControl: TimeControl | null;
  setUp: boolean;
}

export interface Snapshot extends Position, Terms {
  version: number;
  color: Color | null;
  needsMarks: ByColor<boolean>;
  clock: (ByColor<number> & { running: Color | null }) | null;
  rematch: string | null;
  can: Record<Offer | "abort", boolean>;
  offers: Record<Offer, Color | null>;
  /** Only over the WebSocket. */
  present?: ByColor<boolean>;
}

export interface Summary extends Terms {
  plies: number;
  turn: Color;
  result: string;
}

export interface NewGame {
  variant: Variant;
  opponent: Opponent;
  color: Color | "random";
  level: number;
  clock: TimeControl | null;
  fen: string;
}

export interface Seat {
  token: string;
  color: Color;
}

export interface CreatedGame extends Seat {
  id: string;
  invite: string | null;
  otherToken?: string;
}

export interface Verdict {
  move: string | null;
  objection: string | null;
}
