import { plural, t } from "@lingui/macro";
import type { JSX } from "preact";
import { Link } from "../../platform/router";
import { useStorage } from "../../platform/storage/storage";
import { DailyResult, resultsOn, type Part } from "./DailyResult";
import { streakTo, today } from "./day";

/** For the home page. It fetches nothing: a puzzle or a drill comes when it is opened. */
export function DailyCard(): JSX.Element {
  useStorage();
  const day = today();
  const results = resultsOn(day);
  const streak = streakTo(day, (each) => Object.values(resultsOn(each)).some(Boolean));
  const entry = (part: Part, name: string): JSX.Element => (
    <Link to={`/daily/${part}`} class="entry">
      <strong>{name}</strong>
      <span class={results[part] ? "chip" : "chip urgent"}>{results[part] ?? t`Try it`}</span>
    </Link>
  );
  return (
    <section class="card stack daily" aria-label={t`Today`}>
      <div class="row">
        <h2 class="grow">{t`Today`}</h2>
        {streak > 1 && (
          <span class="quiet">
            {plural(streak, { one: "# day in a row", other: "# days in a row" })}
          </span>
        )}
        <Link to="/progress">{t`Your progress`}</Link>
      </div>
      <div>
        {entry("puzzle", t`Daily puzzle`)}
        {entry("drill", t`Daily drill`)}
      </div>
      <DailyResult day={day} />
    </section>
  );
}
