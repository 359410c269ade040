import { plural, t } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DRILL_KINDS } from "../../common/progress/answers";
import { drillName, DrillStanding } from "../../common/progress/DrillStanding";
import type { Reviewed } from "../../common/progress/recordReview";
import { ask } from "../../platform/api/client";
import type { Puzzle } from "../../platform/api/study";
import { traitsOf } from "../../platform/api/traits";
import { dateText } from "../../platform/messages/intl";
import { shownSan } from "../../platform/messages/notation";
import { Link, useTitle } from "../../platform/router";
import { keys } from "../../platform/storage/keys";
import { useStorage } from "../../platform/storage/storage";
import { useRequest } from "../../platform/useRequest";
import "../../styles/drills.css";
import { variantTitle } from "../../variants/wording";
import { Levels } from "./Levels";
import { drillTry, puzzleTry, ratingOf, type Try } from "./rating";
import { pastMistakes, reviewedGames } from "./reviewed";

const FIRST_SHOWN = 5;

function Rated(props: { name: string; path: string; tries?: Try[] }): JSX.Element {
  const count = props.tries?.length;
  const { rating, deviation } = ratingOf(props.tries ?? []);
  return (
    <div class="rated">
      <Link to={props.path}>{props.name}</Link>
      <strong>{count ? rating : "–"}</strong>
      <span class="quiet">
        {count === 0 && t`You have tried none yet.`}
        {!!count &&
          plural(count, {
            one: `± ${deviation}, from # try`,
            other: `± ${deviation}, from # tries`,
          })}
      </span>
    </div>
  );
}

function Ratings(): JSX.Element {
  const { answer, problem } = useRequest("puzzles", () => ask<{ puzzles: Puzzle[] }>("/puzzles"));
  const solved = keys.puzzles.get();
  const puzzles = answer?.puzzles.flatMap(({ id, difficulty }) =>
    solved[id] === undefined ? [] : puzzleTry(difficulty, solved[id]),
  );
  const drills = Object.values(keys.drills.get()).map(drillTry);
  return (
    <section class="card stack" aria-label={t`Ratings`}>
      <h2>{t`Ratings`}</h2>
      <div class="pairs">
        <Rated name={t`Puzzles`} path="/puzzles" tries={puzzles} />
        <Rated name={t`Drills`} path="/drills" tries={drills} />
      </div>
      <p role="status" class="problem">
        {problem}
      </p>
    </section>
  );
}

function Drills(): JSX.Element {
  return (
    <section class="card stack" aria-label={t`Drills`}>
      <h2>{t`Drills`}</h2>
      {DRILL_KINDS.map((kind) => (
        <div>
          <Link to={`/drills/${kind}`}>{drillName(kind)}</Link>
          <DrillStanding kind={kind} />
        </div>
      ))}
    </section>
  );
}

function BluffsAndCalls(): JSX.Element {
  const games = reviewedGames().flatMap(([, game]) =>
    traitsOf(game.variant).hasMarks ? game : [],
  );
  const total = (count: (game: Reviewed) => number): number =>
    games.reduce((sum, game) => sum + count(game), 0);
  const [made, believed] = [total((it) => it.bluffs.made), total((it) => it.bluffs.believed)];
  const [right, wrong] = [total((it) => it.calls.right), total((it) => it.calls.wrong)];
  const [calls, count] = [right + wrong, games.length];
  return (
    <section class="card stack" aria-label={t`Bluffs and calls`}>
      <h2>{t`Bluffs and calls`}</h2>
      {count > 0 && (
        <div class="pairs">
          <div class="rated">
            {t`Bluffs believed`} <strong>{t`${believed} of ${made}`}</strong>
          </div>
          <div class="rated">
            {t`Calls that were right`} <strong>{t`${right} of ${calls}`}</strong>
          </div>
        </div>
      )}
      <p class="quiet">
        {count > 0
          ? plural(count, {
              one: "From # Feint game that you have played and reviewed.",
              other: "From the # Feint games that you have played and reviewed.",
            })
          : t`Press Review after a game of Feint Chess, and yours are counted here.`}
      </p>
    </section>
  );
}

function Mistakes(): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const mistakes = pastMistakes().sort((a, b) => Number(a.isCorrected) - Number(b.isCorrected));
  const [count, corrected] = [mistakes.length, mistakes.filter((it) => it.isCorrected).length];
  return (
    <section class="card stack" aria-label={t`Your mistakes`}>
      <h2>{t`Your mistakes`}</h2>
      <p class="quiet">
        {count > 0
          ? t`Put right: ${corrected} of ${count}.`
          : t`Press Review after a game, and its mistakes wait here for another try.`}
      </p>
      <ul>
        {mistakes
          .slice(0, showsAll ? count : FIRST_SHOWN)
          .map(({ id, game, played, isCorrected }) => (
            <li key={id}>
              <Link to={`/progress/${id}`} class="entry">
                <span>
                  <strong>{shownSan(played)}</strong>
                  <small>
                    {variantTitle(game.variant)} · {dateText(game.time)}
                  </small>
                </span>
                <span class={isCorrected ? "chip" : "chip urgent"}>
                  {isCorrected ? t`Put right` : t`Try again`}
                </span>
              </Link>
            </li>
          ))}
      </ul>
      {!showsAll && count > FIRST_SHOWN && (
        <button onClick={() => setShowsAll(true)}>{t`Show all`}</button>
      )}
    </section>
  );
}

export function ProgressPage(): JSX.Element {
  useTitle(t`Your progress`);
  useStorage();
  return (
    <div class="page home">
      <h1>{t`Your progress`}</h1>
      <div class="lists progress">
        <Ratings />
        <Mistakes />
        <Levels />
        <BluffsAndCalls />
        <Drills />
      </div>
      <p class="quiet">{t`All of this is kept in this browser, and goes into the backups that you save from the home page.`}</p>
    </div>
  );
}
