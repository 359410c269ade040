import { t } from "@lingui/macro";
import type { JSX } from "preact";
import type { Color } from "../../platform/api/types";
import { numberText, percentText } from "../../platform/messages/intl";
import { shownSan } from "../../platform/messages/notation";
import { gamesIn, movesOf, scoreFor, unlistedIn, type Entry, type Interval } from "./book";

/** The bars show the scores that are within this of one half. */
const REACH = 0.3;

function across(score: number): number {
  return 100 * Math.min(Math.max((score - 0.5 + REACH) / (2 * REACH), 0), 1);
}

function ErrorBar({ score, low, high }: Interval): JSX.Element {
  return (
    <span class={`error-bar ${low > 0.5 ? "above" : high < 0.5 ? "below" : ""}`}>
      <span style={{ left: `${across(low)}%`, right: `${100 - across(high)}%` }} />
      <span class="point" style={{ left: `${across(score)}%` }} />
    </span>
  );
}

function Share({ games, total }: { games: number; total: number }): JSX.Element {
  return (
    <td>
      {percentText(games / total, games < total / 100 ? 1 : 0)}{" "}
      <small class="quiet">{numberText(games)}</small>
    </td>
  );
}

export function MoveTable(props: {
  entry: Entry;
  mover: Color;
  onChoose: (san: string) => void;
}): JSX.Element {
  const { entry, mover, onChoose } = props;
  const [total, unlisted] = [gamesIn(entry.results), unlistedIn(entry)];
  return (
    <table>
      <thead>
        <tr>
          <th>{t`Move`}</th>
          <th>{t`Played`}</th>
          <th colSpan={2}>{mover === "white" ? t`White’s score` : t`Black’s score`}</th>
        </tr>
      </thead>
      <tbody>
        {movesOf(entry).map(([san, results]) => {
          const interval = scoreFor(mover, results);
          return (
            <tr>
              <td>
                <button onClick={() => onChoose(san)}>{shownSan(san)}</button>
              </td>
              <Share games={gamesIn(results)} total={total} />
              <td>
                {percentText(interval.score)}{" "}
                <small class="quiet">
                  {numberText(100 * interval.low, 0)}–{numberText(100 * interval.high, 0)}
                </small>
              </td>
              <td>
                <ErrorBar {...interval} />
              </td>
            </tr>
          );
        })}
        {unlisted > 0 && (
          <tr>
            <td class="quiet">{t`Others`}</td>
            <Share games={unlisted} total={total} />
            <td colSpan={2} />
          </tr>
        )}
      </tbody>
    </table>
  );
}
