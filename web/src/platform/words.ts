import { plural, select, t } from "@lingui/macro";
import type { Color, NewClock, Piece, Position } from "./api/types";
import { endingText } from "./messages/endings";
import { listText, numberText, percentText } from "./messages/intl";
import { coloredPieceName, colorName, FACING_NAMES, pieceName } from "./names";

export { dateText } from "./messages/intl";
export { FACING_NAMES };

export const COLORS = ["white", "black"] as const;

export function other(color: Color): Color {
  return color === "white" ? "black" : "white";
}

/** A player's name where only text can stand. */
export function nameText({ name, bot }: { name: string; bot: boolean }): string {
  return bot ? t`${name} (bot)` : name;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** An error, or one of the referee's reasons, as a sentence. */
export function sentence(cause: unknown): string {
  return `${capital(cause instanceof Error ? cause.message : String(cause))}.`;
}

export function timeControlText(clock: NewClock): string {
  if (!clock) return t`Untimed`;
  if (!("initial" in clock) || clock.days) {
    const days = clock.days ?? 0;
    return plural(days, { one: "# day", other: "# days" });
  }
  const initial = clock.initial % 60 === 0 ? `${clock.initial / 60}` : `${clock.initial}s`;
  return `${initial}+${clock.increment ?? 0}`;
}

/** Empty for the usual start. */
export function startText({ setUp, shuffled }: { setUp: boolean; shuffled: boolean }): string {
  return shuffled ? t`shuffled facings` : setUp ? t`set-up position` : "";
}

export function clockText(milliseconds: number, hasTenths = true): string {
  const seconds = Math.floor(milliseconds / 1000);
  const two = (value: number): string => String(value % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const [days, hours] = [Math.floor(minutes / 1440), Math.floor(minutes / 60) % 24];
  if (days > 0) return t({ message: `${days}d ${hours}h`, comment: "On a clock: keep it short." });
  if (minutes >= 60) return `${hours}:${two(minutes)}:${two(seconds)}`;
  if (seconds >= 10 || !hasTenths) return `${minutes}:${two(seconds)}`;
  return `0:0${numberText(Math.floor(milliseconds / 100) / 10, 1)}`;
}

/** Odds that are not certain never round to 0 or 100. */
export function percent(odds: number): number {
  return Math.min(99, Math.max(1, Math.round(odds * 100)));
}

export function markText(marked: boolean): string {
  return marked ? t`marked` : t`unmarked`;
}

export function statusText({ marked, revealed, odds }: Piece): string {
  if (marked !== undefined && !revealed) return markText(marked);
  if (marked !== undefined) return marked ? t`marked, revealed` : t`unmarked, revealed`;
  if (odds === undefined) return "";
  if (odds === 0 || odds === 1) return odds === 1 ? t`marked, deduced` : t`unmarked, deduced`;
  const chance = percentText(percent(odds) / 100);
  return t`unknown, ${chance} marked`;
}

export function attackText(attacked: string[]): string {
  const squares = listText(attacked);
  return squares ? t`attacks ${squares}` : t`attacks nothing`;
}

export function pieceText(piece: Piece): string {
  const facing = piece.facing && FACING_NAMES[piece.facing];
  const stance = facing ? [t`facing ${facing}`, attackText(piece.attacks)] : [];
  const parts = [coloredPieceName(piece.color, piece.type), ...stance, statusText(piece)];
  return parts.filter(Boolean).join(", ");
}

type LastMove = NonNullable<Position["lastMove"]>;

/** One sentence as the mover reads it, as the opponent does, and as anyone else. */
function eventTexts(last: LastMove, { turn, pieces }: Position): [string, string, string] {
  const [mover, opponent] = [colorName(other(turn)), colorName(turn)];
  const [piece, target] = [last.piece, last.target].map((type) => type && pieceName(type));
  const marked = last.attempt?.targetMarked;
  const status = marked === undefined ? "unknown" : marked ? "marked" : "unmarked";
  const square = last.to;
  switch (last.kind) {
    case "capture":
      return [
        t`Your ${piece} took their ${select(status, { marked: `marked ${target}`, unmarked: `unmarked ${target}`, other: `${target}` })}.`,
        t`Their ${piece} took your ${select(status, { marked: `marked ${target}`, unmarked: `unmarked ${target}`, other: `${target}` })}.`,
        t`${mover}'s ${piece} took ${opponent}'s ${select(status, { marked: `marked ${target}`, unmarked: `unmarked ${target}`, other: `${target}` })}.`,
      ];
    case "failed":
      return [
        t`A feint! Your unmarked ${piece} fell attacking their ${select(status, { marked: `marked ${target}`, unmarked: `unmarked ${target}`, other: `${target}` })}.`,
        t`A feint! Their unmarked ${piece} fell attacking your ${select(status, { marked: `marked ${target}`, unmarked: `unmarked ${target}`, other: `${target}` })}.`,
        t`A feint! ${mover}'s unmarked ${piece} fell attacking ${opponent}'s ${select(status, { marked: `marked ${target}`, unmarked: `unmarked ${target}`, other: `${target}` })}.`,
      ];
    case "castle":
      return [t`You castled.`, t`They castled.`, t`${mover} castled.`];
    case "null":
      return [t`You passed.`, t`They passed.`, t`${mover} passed.`];
    case "turn": {
      const facing = FACING_NAMES[pieces.find((each) => each.square === square)?.facing ?? "n"];
      return [
        t`Your ${piece} on ${square} turned ${facing}.`,
        t`Their ${piece} on ${square} turned ${facing}.`,
        t`${mover}'s ${piece} on ${square} turned ${facing}.`,
      ];
    }
    case "quiet":
      return [
        t`Your ${piece} went to ${square}.`,
        t`Their ${piece} went to ${square}.`,
        t`${mover}'s ${piece} went to ${square}.`,
      ];
  }
}

/** The last move by name: "Your knight took their marked bishop." Without `me`, sides go by colour. */
export function eventText(position: Position, me?: Color): string {
  const last = position.lastMove;
  if (!last) return "";
  const [mine, theirs, neutral] = eventTexts(last, position);
  const [piece, target] = [last.promotion, last.target].map((type) => type && pieceName(type));
  const sentences = [me ? (me === position.turn ? theirs : mine) : neutral];
  if (piece) sentences.push(t`It became a ${piece}.`);
  if (last.attempt && last.attempt.targetMarked === undefined)
    sentences.push(t`The ${target}'s status is to come.`);
  return sentences.join(" ");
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

function spokenMove(last: LastMove, position: Position): string {
  const { from, to } = last;
  const color = other(position.turn);
  const mover = colorName(color);
  if (!last.piece) return eventText(position);
  if (last.attempt?.attackerMarked === false) return t`${mover} attempt from ${from} to ${to}.`;
  const piece = capital(coloredPieceName(color, last.promotion ?? last.piece));
  const turned = from === to && position.pieces.find(({ square }) => square === to)?.facing;
  const facing = turned && FACING_NAMES[turned];
  return facing ? t`${piece} on ${to} turns ${facing}.` : t`${piece} ${from} to ${to}.`;
}

/** The last move and what came of it, for a screen reader. */
export function announcement(position: Position): string {
  const last = position.lastMove;
  const parts = last ? [spokenMove(last, position)] : [];
  if (last?.target) parts.push(eventText(position));
  if (position.reason) parts.push(sentence(endingText(position)));
  else if (position.check) parts.push(t`Check.`);
  return parts.join(" ");
}
