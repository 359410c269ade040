// Finds the moves in a scoresheet as someone typed it. The rulebook judges them.
import { t } from "@lingui/macro";
import type { Result } from "../../platform/api/types";

/** Some of the typed text, and where it lies. */
export interface Span {
  text: string;
  start: number;
  end: number;
}

const RESULT = /(?:1 *[-–—:] *0|0 *[-–—:] *1|(1\/2|½|0\.5) *[-–—:] *\1)(?![-–\w])/;
/** A remark in brackets, or a word with any statuses that follow it, as in `exd5 mu`. */
const WORD = /\{[^}]*\}|\([^)]*\)|\[[^\]]*\]|[^\s,;%$"*(){}[\]]+(?:\s*:?\s*[mu]{2}\b[+#]?)?/;
const WORDS = new RegExp(`${RESULT.source}|${WORD.source}`, "gi");
const NO_MOVE = /^([{([].*|[^\p{L}\p{N}]*|e\.?p\.?)$/isu;
const REMARKS = t({
  message: "resign resigns mate draw",
  comment: "Words that players write on a scoresheet among the moves: as many as you like",
})
  .toLowerCase()
  .split(" ");
const NUMBER = /^(?!0|1(?:[-–—/:]| +[-–—:]))(\d+)([.…]*)/;
const RESULTS: [Result, RegExp][] = [
  ["1-0", /^1 *[-–—:] *0$/],
  ["0-1", /^0 *[-–—:] *1$/],
  ["1/2-1/2", /^(1\/2|½|0\.5)( *[-–—:] *\1)?$/],
];

const numberAt = (ply: number): number => Math.floor(ply / 2) + 1;

/** What is wrong with the move after so many plies. */
export function faultText(ply: number, move: string, reason: string): string {
  const number = numberAt(ply);
  return ply % 2 === 0
    ? t`White’s move ${number}, ${move}: ${reason}.`
    : t`Black’s move ${number}, ${move}: ${reason}.`;
}

function miscountText(ply: number, written: string): string {
  const number = numberAt(ply);
  return ply % 2 === 0
    ? t`The number ${written} stands where White’s move ${number} is due. A move is missing, or written twice.`
    : t`The number ${written} stands where Black’s move ${number} is due. A move is missing, or written twice.`;
}

/** The moves, up to a move number that shows one to be missing or doubled, or to a result that cannot be. */
export function movesIn(
  typed: string,
  hasDraws = true,
): { moves: Span[]; result?: Result; fault?: Span } {
  const moves: Span[] = [];
  let result: Result | undefined;
  for (const { 0: word, index = 0 } of typed.matchAll(WORDS)) {
    const [prefix = "", number, dots = ""] = NUMBER.exec(word) ?? [];
    const [start, end] = [index + prefix.length, index + word.length];
    const isBlacks = moves.length % 2 === 1 && Number(number) === numberAt(moves.length);
    if (number && !(isBlacks && dots) && moves.length !== 2 * (Number(number) - 1)) {
      const text = miscountText(moves.length, number);
      return { moves, fault: { text, start: index, end } };
    }
    const text = word.slice(prefix.length);
    const ending = RESULTS.find(([, pattern]) => pattern.test(text));
    if (ending?.[0] === "1/2-1/2" && !hasDraws)
      return {
        moves,
        fault: { text: t`This game has no draws: one side must have won.`, start, end },
      };
    if (ending) [result] = ending;
    else if (!NO_MOVE.test(text) && !REMARKS.includes(text.toLowerCase()))
      moves.push({ text: text.replace(/\s*:?\s*([mu]{2}[+#]?)$/i, ":$1"), start, end });
  }
  return { moves, result };
}
