import type { JSX } from "preact";
import { betterLine } from "../../../common/studies/annotation";
import { glyphOf } from "../../../common/studies/comments";
import { GLYPH_OF } from "../../../common/studies/notes";
import { moveNumber, pathTo, ROOT, withMoves } from "../../../common/studies/tree";
import type { GameReview, Judgement, ReviewedMove } from "../../../platform/api/study";
import { traitsOf } from "../../../platform/api/traits";
import { capital, COLORS } from "../../../platform/words";
import type { Session } from "../useSession";
import { ChanceGraph } from "./ChanceGraph";
import { OddsChart } from "./OddsChart";

const COLUMNS: [string, (move: ReviewedMove) => boolean][] = [
  ["Inaccuracies", ({ judgement }) => judgement === "inaccuracy"],
  ["Mistakes", ({ judgement }) => judgement === "mistake"],
  ["Blunders", ({ judgement }) => judgement === "blunder"],
];
const FEINT_COLUMNS: typeof COLUMNS = [
  ["Real threats", ({ threat }) => threat?.marked === true],
  ["Bluffs", ({ threat }) => threat?.marked === false],
  [
    "Bluffs that were believed",
    ({ threat }) => threat?.marked === false && threat.believed === true,
  ],
];

function Totals({ review, hasMarks }: { review: GameReview; hasMarks: boolean }): JSX.Element {
  const { moves, accuracy } = review;
  return (
    <table class="totals">
      <tr>
        <td />
        {COLORS.map((color) => (
          <th scope="col">{capital(color)}</th>
        ))}
      </tr>
      {accuracy && (
        <tr>
          <th scope="row">Accuracy</th>
          {COLORS.map((color) => (
            <td>
              <strong>{accuracy[color] === null ? "–" : `${accuracy[color]}%`}</strong>
            </td>
          ))}
        </tr>
      )}
      {[...COLUMNS, ...(hasMarks ? FEINT_COLUMNS : [])].map(([name, counts]) => (
        <tr>
          <th scope="row">{name}</th>
          {COLORS.map((color) => (
            <td>{moves.filter((move) => move.color === color && counts(move)).length}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}

interface Props {
  session: Session;
  /** The nodes of the main line. */
  line: number[];
  review: GameReview;
  /** The record cannot tell how the better move, an attempt, would go. */
  onUnknownAttempt: () => void;
}

export function ReviewCard({ session, line, review, onUnknownAttempt }: Props): JSX.Element {
  const { tree, node } = session;
  const { moves, odds } = review;
  const { hasMarks } = traitsOf(tree.variant);
  const current = line.indexOf(node);
  // In a variation, the charts show where it left the game.
  const pliesPlayed = pathTo(tree, node).filter((step, ply) => step === line[ply]).length;
  function goTo(index: number): void {
    session.goTo(line[index] ?? ROOT);
    document.querySelector(".board")?.scrollIntoView({ block: "nearest" });
  }
  function showBetter(index: number, move: ReviewedMove): void {
    const steps = betterLine(tree, move);
    goTo(index - 1);
    if (steps.length === 0) return onUnknownAttempt();
    session.edit(
      (version, at) => withMoves(withMoves(version, at, steps)[0], at, steps.slice(0, 1)),
      line[index - 1] ?? ROOT,
    );
  }
  const moveButton = (index: number, { san }: ReviewedMove, judgement: Judgement): JSX.Element => (
    <button
      class={`glyph-${GLYPH_OF[judgement]}`}
      aria-current={index === current}
      onClick={() => goTo(index)}
    >
      {moveNumber(tree.fen, index)} {san}
      {judgement !== "sound" && glyphOf(GLYPH_OF[judgement])}
    </button>
  );
  const percent = ({ color }: ReviewedMove, chance: number): number =>
    Math.round(100 * (color === "white" ? chance : 1 - chance));

  return (
    <section class="card stack review" aria-label="Review">
      <h2>Review</h2>
      <ChanceGraph moves={moves} isByPlayer={hasMarks} current={pliesPlayed - 1} onPick={goTo} />
      <Totals review={review} hasMarks={hasMarks} />
      <h3>Mistakes</h3>
      {hasMarks && <p class="quiet">Each move is judged on what its player could know then.</p>}
      {moves.every(({ judgement }) => judgement === "sound") && <p>The engine found none.</p>}
      <ul class="findings" aria-label="Mistakes">
        {moves.map(
          (move, index) =>
            move.judgement !== "sound" && (
              <li>
                {moveButton(index, move, move.judgement)}
                <span>
                  {capital(move.judgement)}: {percent(move, move.best.chance)}% to{" "}
                  {percent(move, move.actual.chance)}%
                </span>
                {move.better[0] && (
                  <button onClick={() => showBetter(index, move)}>
                    Better: {move.better[0].san}
                  </button>
                )}
              </li>
            ),
        )}
      </ul>
      {hasMarks && (
        <>
          <h3>Threats and bluffs</h3>
          {moves.every(({ threat }) => !threat) && <p>No secret piece threatened anything.</p>}
          <ul class="findings" aria-label="Threats">
            {moves.map(
              (move, index) =>
                move.threat && (
                  <li>
                    {moveButton(index, move, "sound")}
                    <span>{move.threat.text}</span>
                  </li>
                ),
            )}
          </ul>
          <h3>How the odds moved</h3>
          <OddsChart odds={odds} plies={moves.length} current={pliesPlayed} />
        </>
      )}
    </section>
  );
}
