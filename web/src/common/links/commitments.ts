// The salted hashes that stand in for the stickers under the pieces. docs/formats.md fixes them.
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils";
import { quotaOf } from "../../platform/api/traits";
import type { Color, Position, Square } from "../../platform/api/types";
import type { Marking, Opening, Transcript } from "./transcript";

/** In hexadecimal digits. A hash is long because its maker may search for a collision. */
export const DIGITS = { id: 15, hash: 40, salt: 24, secret: 32 };

/** What a game's hashes depend on. */
export type Sealed = Pick<Transcript, "id" | "start">;

export function digest(...words: string[]): string {
  return bytesToHex(sha256(utf8ToBytes(["toothless-link-1", ...words].join(" "))));
}

export function randomHex(digits: number): string {
  return bytesToHex(randomBytes(Math.ceil(digits / 2))).slice(0, digits);
}

/** The first squares of a side's secret pieces, in the order that links use. */
export function armyOf({ start }: Pick<Transcript, "start">, color: Color): Square[] {
  if (start) return start.armies[color];
  const [home, pawns] = color === "white" ? "12" : "87";
  return [
    ...Array.from("abcdfgh", (file) => file + home),
    ...Array.from("abcdefgh", (file) => file + pawns),
  ];
}

/** Every marking that the quota allows is as likely as any other. No server may draw it. */
export function randomMarks(
  game: Pick<Transcript, "start">,
  color: Color,
  start: Position,
): Square[] {
  const [army, quota] = [armyOf(game, color), quotaOf(start)];
  const pawns = start.pieces.flatMap(({ id, type }) => (type === "pawn" ? id : []));
  for (;;) {
    const lots = randomBytes(army.length);
    const marks = army.filter((_, index) => (lots[index] ?? 0) % 2 === 1);
    const onPawns = marks.filter((piece) => pawns.includes(piece)).length;
    if (!quota || (marks.length === quota.marks && onPawns >= quota.pawns)) return marks;
  }
}

/** The marks are put in order, so that nothing shows how they were chosen. */
export function newMarking(game: Transcript, color: Color, marks: Square[]): Marking {
  return {
    marks: armyOf(game, color).filter((piece) => marks.includes(piece)),
    secret: randomHex(DIGITS.secret),
  };
}

export function openingOf({ marks, secret }: Marking, piece: Square): Opening {
  return {
    marked: marks.includes(piece),
    salt: digest("salt", secret, piece).slice(0, DIGITS.salt),
  };
}

export function hashOf(id: string, piece: Square, { marked, salt }: Opening): string {
  return digest("status", id, piece, marked ? "m" : "u", salt).slice(0, DIGITS.hash);
}

export function commitmentsTo(game: Sealed, color: Color, marking: Marking): string[] {
  return armyOf(game, color).map((piece) => hashOf(game.id, piece, openingOf(marking, piece)));
}
