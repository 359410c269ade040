import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { StudiedVariant } from "../api/study";
import { Link, navigate, useTitle } from "../shared/router";
import { playSound } from "../shared/sound";
import { VARIANT_NAMES } from "../shared/words";
import { StudyLayout } from "../study/StudyLayout";
import { LESSONS, recordSteps, useStepsDone } from "./course";
import { MarkExercise, MoveExercise, QuizExercise, type Exercise } from "./Exercises";
import { LearnPage } from "./LearnPage";
import type { Lesson } from "./lesson";

interface Props {
  variant: StudiedVariant;
  lesson: Lesson;
  index: number;
  onNext: () => void;
}

function StepScreen({ variant, lesson, index, onNext }: Props): JSX.Element | null {
  const [hints, setHints] = useState(0);
  const [isDone, setDone] = useState(false);
  const [message, tell] = useState("");
  const step = lesson.steps[index];
  if (!step) return null;
  const isLast = index + 1 === lesson.steps.length;

  const exercise: Exercise = {
    place: { variant, fen: step.fen, moves: step.moves?.split(" ") ?? [], viewer: "white" },
    isDone,
    showsAnswer: hints > 1 && !isDone,
    tell,
    onDone() {
      playSound("start");
      recordSteps(variant, lesson, index + 1);
      tell("");
      setDone(true);
    },
    frame: (board, controls) => (
      <StudyLayout board={board}>
        <section class={isDone ? "card stack status over" : "card stack status"}>
          <div>
            <h1 class="quiet">
              <Link to="/learn">{VARIANT_NAMES[variant]}</Link> · step {index + 1} of{" "}
              {lesson.steps.length}
            </h1>
            <h2>{lesson.title}</h2>
          </div>
          <p>{step.text}</p>
          {controls}
          <div aria-live="polite" class="offers">
            {isDone ? (
              <p class="success">{step.lesson}</p>
            ) : (
              hints > 0 && <p class="attempt">{step.hint}</p>
            )}
          </div>
          <p role="alert" class="problem">
            {message}
          </p>
          {isDone ? (
            <button key="next" class="primary big" onClick={onNext}>
              {isLast ? "Finish the lesson" : "Next"}
            </button>
          ) : (
            <button disabled={hints > 1} onClick={() => setHints(hints + 1)}>
              {hints === 0 ? "Hint" : "Show me"}
            </button>
          )}
        </section>
      </StudyLayout>
    ),
  };
  if ("line" in step) return <MoveExercise {...exercise} step={step} />;
  return "options" in step ? (
    <QuizExercise {...exercise} step={step} />
  ) : (
    <MarkExercise {...exercise} step={step} />
  );
}

export function LessonPage({ variant, id }: { variant: StudiedVariant; id: string }): JSX.Element {
  const lessons = LESSONS[variant];
  const place = lessons.findIndex((candidate) => candidate.id === id);
  const lesson = lessons[place];
  const stepsDone = useStepsDone();
  // One that was begun goes on, and one that was finished starts again.
  const [index, setIndex] = useState(lesson ? stepsDone(variant, lesson) % lesson.steps.length : 0);
  useTitle(lesson?.title ?? "Learn");
  if (!lesson) return <LearnPage />;

  function onNext(): void {
    const following = lessons[place + 1];
    window.scrollTo(0, 0);
    if (index + 1 < (lesson?.steps.length ?? 0)) setIndex(index + 1);
    else navigate(following ? `/learn/${variant}/${following.id}` : "/learn");
  }
  return <StepScreen key={index} variant={variant} lesson={lesson} index={index} onNext={onNext} />;
}
