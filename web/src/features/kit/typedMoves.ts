// Finds the moves in a scoresheet as someone typed it. The rulebook judges them.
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
const NO_MOVE = /^([{([].*|[^\p{L}\p{N}]*|e\.?p\.?|resigns?|mate|draw)$/isu;
const NUMBER = /^(?!0|1(?:[-–—/:]| +[-–—:]))(\d+)([.…]*)/;
const RESULTS: [Result, RegExp][] = [
  ["1-0", /^1 *[-–—:] *0$/],
  ["0-1", /^0 *[-–—:] *1$/],
  ["1/2-1/2", /^(1\/2|½|0\.5)( *[-–—:] *\1)?$/],
];

const numberAt = (ply: number): number => Math.floor(ply / 2) + 1;

/** As "Black’s move 12", for the move after so many plies. */
export function moveName(ply: number): string {
  return `${ply % 2 === 0 ? "White" : "Black"}’s move ${numberAt(ply)}`;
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
      const due = moveName(moves.length);
      const text = `The number ${number} stands where ${due} is due. A move is missing, or written twice.`;
      return { moves, fault: { text, start: index, end } };
    }
    const text = word.slice(prefix.length);
    const ending = RESULTS.find(([, pattern]) => pattern.test(text));
    if (ending?.[0] === "1/2-1/2" && !hasDraws)
      return {
        moves,
        fault: { text: "This game has no draws: one side must have won.", start, end },
      };
    if (ending) [result] = ending;
    else if (!NO_MOVE.test(text))
      moves.push({ text: text.replace(/\s*:?\s*([mu]{2}[+#]?)$/i, ":$1"), start, end });
  }
  return { moves, result };
}
