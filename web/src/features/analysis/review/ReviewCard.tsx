import { plural, t } from "@lingui/macro";
import type { JSX } from "preact";
import { callText, explanationText, threatText } from "../../../common/coach/wording";
import type { GameReview, Judgement } from "../../../platform/api/study";
import type { Color } from "../../../platform/api/types";
import { percentText } from "../../../platform/messages/intl";
import { colorName } from "../../../platform/names";
import { COLORS, other } from "../../../platform/words";
import { ChanceGraph } from "./ChanceGraph";
import { countsOf, episodesOf, type Counts, type Episode } from "./findings";
import { BetterButton, verdictText } from "./Guide";
import { Markings } from "./Markings";
import { MoveButton } from "./MoveButton";
import { Secrets } from "./Secrets";
import type { Tour } from "./useTour";

const MISTAKES: [string, Judgement][] = [
  [t`Inaccuracies`, "inaccuracy"],
  [t`Mistakes`, "mistake"],
  [t`Blunders`, "blunder"],
];
const COUNTS: [string, keyof Counts][] = [
  [t`Real threats`, "threats"],
  [t`Bluffs`, "bluffs"],
  [t`Bluffs that stood for a move or more`, "standing"],
  [t`Bluffs that were believed`, "believed"],
  [t`Right calls`, "rightCalls"],
  [t`Wrong calls`, "wrongCalls"],
];

function Totals({ review, hasMarks }: { review: GameReview; hasMarks: boolean }): JSX.Element {
  const { moves, accuracy } = review;
  const row = (name: string, cell: (color: Color) => JSX.Element | number): JSX.Element => (
    <tr>
      <th scope="row">{name}</th>
      {COLORS.map((color) => (
        <td>{cell(color)}</td>
      ))}
    </tr>
  );
  return (
    <table class="totals">
      <tr>
        <td />
        {COLORS.map((color) => (
          <th scope="col">{colorName(color)}</th>
        ))}
      </tr>
      {accuracy &&
        row(t`Accuracy`, (color) => (
          <strong>{accuracy[color] === null ? "–" : percentText(accuracy[color] / 100)}</strong>
        ))}
      {MISTAKES.map(([name, kind]) =>
        row(
          name,
          (side) => moves.filter((it) => it.color === side && it.judgement === kind).length,
        ),
      )}
      {hasMarks && COUNTS.map(([name, kind]) => row(name, (side) => countsOf(moves, side)[kind]))}
    </table>
  );
}

function Episodes(props: { tour: Tour; kind: "threat" | "call"; label: string }): JSX.Element {
  const { tour, kind } = props;
  function textOf({ threat, color, turns }: Episode): string {
    const text = kind === "call" ? callText(threat) : threatText(threat, other(color));
    const length = plural(turns, { one: "It stood for # move.", other: "It stood for # moves." });
    return turns > 1 ? `${text} ${length}` : text;
  }
  const episodes = episodesOf(tour.review.moves, kind);
  return (
    <>
      <h3>{props.label}</h3>
      {episodes.length === 0 && <p>{t`There were none.`}</p>}
      <ul class="findings" aria-label={props.label}>
        {episodes.map((episode) => (
          <li>
            <MoveButton tour={tour} ply={episode.ply} />
            <span>{textOf(episode)}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

export function ReviewCard({ tour, hasMarks }: { tour: Tour; hasMarks: boolean }): JSX.Element {
  const { review, pliesPlayed, goTo } = tour;
  const { moves, markings = [] } = review;
  return (
    <section class="card stack review" aria-label={t`Review`}>
      <h2>{t`Review`}</h2>
      <ChanceGraph moves={moves} isByPlayer={hasMarks} current={pliesPlayed - 1} onPick={goTo} />
      <Totals review={review} hasMarks={hasMarks} />
      <h3>{t`Mistakes`}</h3>
      {hasMarks && (
        <p class="quiet">{t`Each move is judged on what its player could know then.`}</p>
      )}
      {moves.every(({ judgement }) => judgement === "sound") && <p>{t`The engine found none.`}</p>}
      <ul class="findings" aria-label={t`Mistakes`}>
        {moves.map(
          (move, ply) =>
            move.judgement !== "sound" && (
              <li>
                <MoveButton tour={tour} ply={ply} />
                <span>
                  {verdictText(move)}. {move.why && explanationText(move.why)}
                </span>
                <BetterButton tour={tour} ply={ply} />
              </li>
            ),
        )}
      </ul>
      {hasMarks && (
        <>
          <Episodes tour={tour} kind="threat" label={t`Threats and bluffs`} />
          <Episodes tour={tour} kind="call" label={t`Calls`} />
          {markings.length > 0 && <Markings grades={markings} />}
          <Secrets tour={tour} />
        </>
      )}
    </section>
  );
}
