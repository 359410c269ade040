import type { Color, NewClock, Piece, Position } from "./api/types";
import { FACING_NAMES } from "./names";

export { dateText } from "./messages/intl";
export { FACING_NAMES };

export const COLORS = ["white", "black"] as const;

export function other(color: Color): Color {
  return color === "white" ? "black" : "white";
}

/** Such as "1 game" or "2 games". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** A player's name where only text can stand. */
export function nameText({ name, bot }: { name: string; bot: boolean }): string {
  return bot ? `${name} (bot)` : name;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** An error, or one of the referee's reasons, as a sentence. */
export function sentence(cause: unknown): string {
  return `${capital(cause instanceof Error ? cause.message : String(cause))}.`;
}

export function timeControlText(clock: NewClock): string {
  if (!clock) return "Untimed";
  if (!("initial" in clock) || clock.days) return counted(clock.days ?? 0, "day");
  const initial = clock.initial % 60 === 0 ? `${clock.initial / 60}` : `${clock.initial}s`;
  return `${initial}+${clock.increment ?? 0}`;
}

/** Empty for the usual start. */
export function startText({ setUp, shuffled }: { setUp: boolean; shuffled: boolean }): string {
  return shuffled ? "shuffled facings" : setUp ? "set-up position" : "";
}

export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const two = (value: number): string => String(value % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  if (minutes >= 60) return `${hours}:${two(minutes)}:${two(seconds)}`;
  const tenths = seconds < 10 ? `.${Math.floor(milliseconds / 100) % 10}` : "";
  return `${minutes}:${two(seconds)}${tenths}`;
}

/** Odds that are not certain never round to 0 or 100. */
export function percent(odds: number): number {
  return Math.min(99, Math.max(1, Math.round(odds * 100)));
}

export function markText(marked: boolean): string {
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

/** The last move by name: "Your knight took their marked bishop." Without `me`, sides go by colour. */
export function eventText({ lastMove, turn, pieces }: Position, me?: Color): string {
  if (!lastMove) return "";
  const { kind, piece, target, promotion, attempt, to } = lastMove;
  const mover = other(turn);
  const whose = (color: Color): string =>
    me ? (color === me ? "your" : "their") : `${capital(color)}'s`;
  const who = me ? (mover === me ? "You" : "They") : capital(mover);
  const subject = capital(`${whose(mover)} ${piece}`);
  const marked = attempt?.targetMarked;
  const status = marked === undefined ? "" : `${markText(marked)} `;
  const object = `${whose(turn)} ${status}${target}`;
  const end = promotion ? `, and became a ${promotion}.` : ".";
  const awaited = attempt && !status ? ` The ${target}'s status is to come.` : "";
  switch (kind) {
    case "capture":
      return `${subject} took ${object}${end}${awaited}`;
    case "failed":
      return `A feint! ${capital(whose(mover))} unmarked ${piece} fell attacking ${object}.${awaited}`;
    case "castle":
      return `${who} castled.`;
    case "null":
      return `${who} passed.`;
    case "turn": {
      const facing = pieces.find(({ square }) => square === to)?.facing;
      return `${subject} on ${to} turned${facing ? ` ${FACING_NAMES[facing]}` : ""}.`;
    }
    case "quiet":
      return `${subject} went to ${to}${end}`;
  }
}

export function resultText(result: string): string {
  return result.replaceAll("1/2", "½");
}

export function pointsText(points: number): string {
  return String(points).replace(/^0\.5$|\.5$/, "½");
}

export function winnerOf(result: string): Color | undefined {
  return result === "1-0" ? "white" : result === "0-1" ? "black" : undefined;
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
    if (last.target) parts.push(eventText(position));
  }
  if (position.ending) parts.push(`${position.ending}.`);
  else if (position.check) parts.push("Check.");
  return parts.join(" ");
}
