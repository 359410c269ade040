import { plural, t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { explorerPath } from "../../platform/api/links";
import { listText, numberText, percentText } from "../../platform/messages/intl";
import { shownSan } from "../../platform/messages/notation";
import { Link } from "../../platform/router";
import { GUIDES, type StudiedVariant } from "../../variants/guides";
import type { Survey } from "../../variants/survey";
import { forcedLevel as level } from "../../variants/surveys/settings.json";
import { clearMistakes, scoreText } from "./tallies";

const MOST_PLAYED = 6;

function firstMoveText({ white }: Survey): string {
  const [score, games] = [scoreText(white), numberText(white.games)];
  if (Math.abs(white.score - 0.5) <= white.error)
    return t`White scored ${score} in ${games} games. Any advantage in moving first is too small for them to show.`;
  return white.score > 0.5
    ? t`White scored ${score} in ${games} games, so moving first is an advantage.`
    : t`White scored ${score} in ${games} games, so moving first is a disadvantage.`;
}

function mistakesText(forced: Survey): string {
  const mistakes = clearMistakes(forced);
  if (mistakes.length === 0) return t`None did so badly that it is clearly a mistake.`;
  const moves = listText(mistakes.map(([san]) => `1. ${shownSan(san)}`));
  const scores = listText(mistakes.map(([, tally]) => scoreText(tally)));
  return plural(mistakes.length, {
    one: `${moves} is a clear mistake: it scored ${scores}.`,
    other: `${moves} are clear mistakes: they scored ${scores}.`,
  });
}

export function Openings({ variant }: { variant: StudiedVariant }): JSX.Element {
  const { free, forced } = GUIDES[variant].strategy;
  const played = Object.entries(free.firstMoves).sort(([, a], [, b]) => b.games - a.games);
  const count = Object.keys(forced.firstMoves).length;
  const games = numberText(forced.white.games / count);
  return (
    <>
      <p>{firstMoveText(free)}</p>
      <table>
        <tr>
          <th>{t`First move`}</th>
          <th>{t`Played`}</th>
          <th>{t`White’s score`}</th>
        </tr>
        {played.slice(0, MOST_PLAYED).map(([san, tally]) => (
          <tr>
            <td>
              <Link to={explorerPath(variant, [san])}>1. {shownSan(san)}</Link>
            </td>
            <td>{percentText(tally.games / free.white.games)}</td>
            <td>{scoreText(tally)}</td>
          </tr>
        ))}
      </table>
      <p>
        <Trans>
          The <Link to={explorerPath(variant)}>opening explorer</Link> has the other moves, the
          replies to them, and model games.
        </Trans>
      </p>
      <p>
        {t`In a second test, level ${level} was made to play each of the ${count} first moves in ${games} games.`}{" "}
        {mistakesText(forced)}
      </p>
    </>
  );
}
