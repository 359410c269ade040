import type { JSX } from "preact";
import { analysisPath } from "../../platform/api/links";
import { traitsOf } from "../../platform/api/traits";
import { Link, useTitle } from "../../platform/router";
import { capital } from "../../platform/words";
import { GUIDES, STUDIED_VARIANTS, type StudiedVariant } from "../../variants/guides";
import { percent, type Survey, type Tally } from "../../variants/survey";
import settings from "../../variants/surveys/settings.json";
import { VariantTabs } from "../../variants/VariantTabs";
import { variantTitle } from "../../variants/wording";

/** The share of fair samples that miss a 95% interval. */
const OUTSIDE_INTERVAL = 0.05;

const scoreText = ({ score, error }: Tally): string => `${percent(score)}% ± ${percent(error)}`;
const count = (number: number): string => number.toLocaleString("en");

function Worths({ worths }: Pick<Survey, "worths">): JSX.Element {
  const statuses = [...new Set(worths.map(({ marked }) => marked))];
  const cell = (name: string, status?: boolean): string => {
    const { pawns = 0, error = 0 } =
      worths.find(({ piece, marked }) => piece === name && marked === status) ?? {};
    return error > 0 ? `${pawns.toFixed(1)} ± ${error.toFixed(1)}` : "1";
  };
  return (
    <table>
      <tr>
        <th>Piece</th>
        {statuses.map((status) => (
          <th>{status === undefined ? "In pawns" : status ? "Marked" : "Unmarked"}</th>
        ))}
      </tr>
      {[...new Set(worths.map(({ piece }) => piece))].map((piece) => (
        <tr>
          <td>{capital(piece)}</td>
          {statuses.map((status) => (
            <td>{cell(piece, status)}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}

function Openings({ variant, forced }: { variant: StudiedVariant; forced: Survey }): JSX.Element {
  const ranked = Object.entries(forced.firstMoves).sort(([, a], [, b]) => b.score - a.score);
  const apart = ranked.filter(
    ([, { score, error }]) => Math.abs(score - forced.white.score) > error,
  );
  const rowsOf = (moves: typeof ranked): JSX.Element[] =>
    moves.map(([san, tally]) => (
      <tr>
        <td>
          <Link to={analysisPath({ variant, fen: "", moves: [san], viewer: "spectator" })}>
            1. {san}
          </Link>
        </td>
        <td>{scoreText(tally)}</td>
      </tr>
    ));
  return (
    <>
      <p>
        Each of the {ranked.length} first moves was played in {count(ranked[0]?.[1].games ?? 0)}{" "}
        games. {apart.length === 0 ? "None" : `Only ${apart.length}`} differed from the average by
        more than the margin of error, and chance alone would make about{" "}
        {Math.round(ranked.length * OUTSIDE_INTERVAL)} do so. Take the order as a hint at most.
      </p>
      <table>
        <tr>
          <th>The best</th>
          <th>White’s score</th>
        </tr>
        {rowsOf(ranked.slice(0, 5))}
        <tr>
          <th colSpan={2}>The worst</th>
        </tr>
        {rowsOf(ranked.slice(-3))}
      </table>
    </>
  );
}

export function StrategyPage({ variant }: { variant: StudiedVariant }): JSX.Element {
  useTitle(`${variantTitle(variant)} strategy`);
  const { free, forced, onPieces, onEndings } = GUIDES[variant].strategy;
  const isLevel = Math.abs(free.white.score - 0.5) <= free.white.error;
  return (
    <article class="page prose">
      <VariantTabs section="strategy" variants={STUDIED_VARIANTS} current={variant} />
      <h1>{variantTitle(variant)} strategy</h1>
      <p class="lead">
        These figures come from {count(free.white.games + forced.white.games)} games that the
        computer played against itself at level {settings.level}. Each ± is a 95% interval. Stronger
        or human play may differ.
      </p>
      <h2>What the pieces are worth</h2>
      <Worths worths={forced.worths} />
      <p class="quiet">
        In {traitsOf(variant).hasMarks && "marked "}pawns, fitted to how often a lead in material
        went on to win, over {count(forced.white.games)} games.
      </p>
      <p>{onPieces}</p>
      <h2>The first move</h2>
      <p>
        White scored {scoreText(free.white)} in {count(free.white.games)} games.{" "}
        {isLevel
          ? "Any advantage in moving first is too small for them to show."
          : `That favours ${free.white.score > 0.5 ? "White" : "Black"}.`}
      </p>
      <h2>Openings</h2>
      <Openings variant={variant} forced={forced} />
      <h2>How games end</h2>
      <table>
        <tr>
          <th>Ending</th>
          <th colSpan={2}>Of {count(free.white.games)} games</th>
        </tr>
        {Object.entries(free.endings)
          .sort(([, a], [, b]) => b - a)
          .map(([reason, games]) => (
            <tr>
              <td>{capital(reason.replace("-", " "))}</td>
              <td>{count(games)}</td>
              <td>
                <span class="bar" style={{ width: `${(games / free.white.games) * 8}rem` }} />
              </td>
            </tr>
          ))}
      </table>
      <p>
        Half the games were over by move {free.medianMoves}. {onEndings}
      </p>
      <p>
        Practise with the <Link to="/learn">lessons</Link> and the{" "}
        <Link to={`/puzzles/${variant}`}>puzzles</Link>.
      </p>
    </article>
  );
}
