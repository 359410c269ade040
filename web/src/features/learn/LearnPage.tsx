import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { Link, useTitle } from "../../platform/router";
import { GUIDES, STUDIED_VARIANTS, type StudiedVariant } from "../../variants/guides";
import { variantTitle } from "../../variants/wording";
import { useStepsDone } from "./course";

function Course({ variant }: { variant: StudiedVariant }): JSX.Element {
  const stepsDone = useStepsDone();
  const lessons = GUIDES[variant].lessons;
  const finished = lessons.filter((lesson) => stepsDone(variant, lesson) >= lesson.steps.length);
  const [done, count] = [finished.length, lessons.length];
  return (
    <section class="card stack" aria-label={variantTitle(variant)}>
      <h2>{variantTitle(variant)}</h2>
      <label class="stack tight quiet">
        {t`${done} of ${count} lessons done`}
        <progress max={count} value={done} />
      </label>
      <ol>
        {lessons.map((lesson, index) => (
          <li>
            <Link to={`/learn/${variant}/${lesson.id}`} class="entry">
              <strong>
                {index + 1}. {lesson.title}
              </strong>
              {finished.includes(lesson) ? (
                <span class="chip urgent">{t`Done`}</span>
              ) : (
                stepsDone(variant, lesson) > 0 && <span class="chip">{t`Begun`}</span>
              )}
            </Link>
          </li>
        ))}
      </ol>
      <p>
        <Trans>
          Then read the <Link to={`/strategy/${variant}`}>strategy</Link>, try the{" "}
          <Link to={`/puzzles/${variant}`}>puzzles</Link>, or look up the{" "}
          <Link to={`/rules/${variant}`}>rules</Link>.
        </Trans>
      </p>
      {lessons.some(({ drill }) => drill) && (
        <p>
          <Trans>
            The <Link to="/drills">drills</Link> practise calling, bluffing and reading.
          </Trans>
        </p>
      )}
    </section>
  );
}

export function LearnPage(): JSX.Element {
  useTitle(t`Learn`);
  return (
    <div class="page home">
      <h1>{t`Learn by playing`}</h1>
      <div class="courses">
        {STUDIED_VARIANTS.map((variant) => (
          <Course variant={variant} />
        ))}
      </div>
    </div>
  );
}
