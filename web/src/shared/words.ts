import type { Attempt, Color, Facing, Piece, Position, TimeControl, Variant } from "../api/types";

export const VARIANT_NAMES: Record<Variant, string> = {
  feint: "Feint Chess",
  feeble: "Feeble Los Alamos",
  chess: "Chess",
  losalamos: "Los Alamos",
};

export function isVariant(name: string | null): name is Variant {
  return name !== null && Object.hasOwn(VARIANT_NAMES, name);
}

export const FACING_NAMES: Record<Facing, string> = {
  n: "north",
  ne: "north-east",
  e: "east",
  se: "south-east",
  s: "south",
  sw: "south-west",
  w: "west",
  nw: "north-west",
};

export function other(color: Color): Color {
  return color === "white" ? "black" : "white";
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** An error, or one of the referee's reasons, as a sentence. */
export function sentence(cause: unknown): string {
  return `${capital(cause instanceof Error ? cause.message : String(cause))}.`;
}

export function timeControlText(clock: TimeControl | null): string {
  if (!clock) return "Untimed";
  const initial = clock.initial % 60 === 0 ? `${clock.initial / 60}` : `${clock.initial}s`;
  return `${initial}+${clock.increment}`;
}

export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const two = (value: number): string => String(value % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
  const tenths = seconds < 10 ? `.${Math.floor(milliseconds / 100) % 10}` : "";
  return `${minutes}:${two(seconds)}${tenths}`;
}

/** Odds that are not certain never round to 0 or 100. */
export function percent(odds: number): number {
  return Math.min(99, Math.max(1, Math.round(odds * 100)));
}

function markText(marked: boolean): string {
  return marked ? "marked" : "unmarked";
}

export function statusText(piece: Piece): string {
  if (piece.marked !== undefined)
    return `${markText(piece.marked)}${piece.revealed ? ", revealed" : ""}`;
  if (piece.odds === undefined) return "";
  if (piece.odds === 0 || piece.odds === 1) return `${markText(piece.odds === 1)}, deduced`;
  return `unknown, ${percent(piece.odds)}% marked`;
}

export function attackText(squares: string[]): string {
  return squares.length > 0 ? `attacks ${squares.join(" and ")}` : "attacks nothing";
}

export function pieceText(piece: Piece): string {
  const facing =
    piece.facing && `facing ${FACING_NAMES[piece.facing]}, ${attackText(piece.attacks)}`;
  return [`${piece.color} ${piece.type}`, facing, statusText(piece)].filter(Boolean).join(", ");
}

export function attemptText({ target, attackerMarked, targetMarked }: Attempt): string {
  return attackerMarked
    ? `The attacker was marked, and took the ${markText(targetMarked)} piece on ${target}.`
    : `A feint! The attacker was unmarked, and is lost. The piece on ${target} is ${markText(targetMarked)}.`;
}

/** The last move and what came of it, for a screen reader. */
export function announcement(position: Position): string {
  const last = position.lastMove;
  const parts: string[] = [];
  if (last) {
    const mover = capital(other(position.turn));
    const piece = position.pieces.find(({ square }) => square === last.to);
    const turned = last.from === last.to && piece?.facing;
    const name = last.attempt?.attackerMarked === false ? "attempt from" : piece?.type;
    parts.push(
      turned
        ? `${mover} ${piece.type} on ${last.to} turns ${FACING_NAMES[turned]}.`
        : `${mover} ${name} ${last.from} to ${last.to}.`,
    );
    if (last.attempt) parts.push(attemptText(last.attempt));
  }
  if (position.ending) parts.push(`${position.ending}.`);
  else if (position.check) parts.push("Check.");
  return parts.join(" ");
}
