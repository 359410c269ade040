import { numberText, percentText } from "../../platform/messages/intl";
import type { Survey, Tally } from "../../variants/survey";

/** Among twenty moves, chance puts one this many margins from the average once in twenty times. */
const CLEAR_MARGINS = 1.55;

export function scoreText({ score, error }: Tally): string {
  return `${percentText(score, 1)} ± ${numberText(100 * error, 1)}`;
}

/** The first moves that scored less than the average by more than chance explains, worst first. */
export function clearMistakes({ firstMoves, white }: Survey): [string, Tally][] {
  return Object.entries(firstMoves)
    .filter(([, { score, error }]) => white.score - score > CLEAR_MARGINS * error)
    .sort(([, a], [, b]) => a.score - b.score);
}
