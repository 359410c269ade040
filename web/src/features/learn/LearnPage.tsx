import type { JSX } from "preact";
import { Link, useTitle } from "../../platform/router";
import { GUIDES, STUDIED_VARIANTS, type StudiedVariant } from "../../variants/guides";
import { variantTitle } from "../../variants/wording";
import { useStepsDone } from "./course";

function Course({ variant }: { variant: StudiedVariant }): JSX.Element {
  const stepsDone = useStepsDone();
  const lessons = GUIDES[variant].lessons;
  const finished = lessons.filter((lesson) => stepsDone(variant, lesson) >= lesson.steps.length);
  return (
    <section class="card stack" aria-label={variantTitle(variant)}>
      <h2>{variantTitle(variant)}</h2>
      <label class="stack tight quiet">
        {finished.length} of {lessons.length} lessons done
        <progress max={lessons.length} value={finished.length} />
      </label>
      <ol>
        {lessons.map((lesson, index) => (
          <li>
            <Link to={`/learn/${variant}/${lesson.id}`} class="entry">
              <strong>
                {index + 1}. {lesson.title}
              </strong>
              {finished.includes(lesson) ? (
                <span class="chip urgent">Done</span>
              ) : (
                stepsDone(variant, lesson) > 0 && <span class="chip">Begun</span>
              )}
            </Link>
          </li>
        ))}
      </ol>
      <p>
        Then read the <Link to={`/strategy/${variant}`}>strategy</Link>, try the{" "}
        <Link to={`/puzzles/${variant}`}>puzzles</Link>, or look up the{" "}
        <Link to={`/rules/${variant}`}>rules</Link>.
      </p>
    </section>
  );
}

export function LearnPage(): JSX.Element {
  useTitle("Learn");
  return (
    <div class="page home">
      <h1>Learn by playing</h1>
      <div class="courses">
        {STUDIED_VARIANTS.map((variant) => (
          <Course variant={variant} />
        ))}
      </div>
    </div>
  );
}
