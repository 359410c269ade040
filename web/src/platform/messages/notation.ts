// Moves are shown and typed with the player's own piece letters. Files and the API have English ones.
import { t } from "@lingui/macro";

const ENGLISH = "KQRBN";
const LETTERS = t({
  message: "KQRBN",
  comment: "The letters of the king, queen, rook, bishop and knight in moves, in that order.",
});

/** A piece's move or turn, or a pawn's promotion. A facing, as in Nb1=N, is neither. */
const PIECE_LETTERS =
  /\b[KQRBN](?=[a-h]?[1-8]?x?[a-h][1-8])|(?<=\b[a-h](?:x[a-h])?[1-8]=)[QRBN]\b/g;

/** A move in SAN, or any text with such moves in it, as it is shown. */
export function shownSan(san: string, letters = LETTERS): string {
  return san.replace(PIECE_LETTERS, (letter) => letters.charAt(ENGLISH.indexOf(letter)));
}

/** One move as the referee reads it. English letters pass too, unless they mean something else. */
export function englishSan(typed: string, letters = LETTERS): string {
  const english = (letter: string): string =>
    ENGLISH[letters.indexOf(letter.toUpperCase())] ?? letter;
  if (letters === ENGLISH) return typed;
  const move = typed.trim();
  // A small letter from a to h is a file, and so is a capital one in coordinates such as D2D4.
  const startsWithFile = /^([a-h]|[A-H][1-8][X-]?[A-H])/.test(move);
  if (!startsWithFile && /^.[a-h]?[1-8]?[x-]?[a-h][1-8]/i.test(move))
    return english(move.charAt(0)) + move.slice(1);
  // A turn, in coordinates.
  if (/^[a-h][1-8]=[nesw]/.test(move)) return move;
  return move.replace(/(?<=[1-8]=?)\p{L}(?![\p{L}\d.])/u, english);
}
