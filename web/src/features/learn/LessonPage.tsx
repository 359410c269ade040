import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { traitsOf } from "../../platform/api/traits";
import { useGuard } from "../../platform/repeats";
import { Link, navigate, redirect, useQuery, useTitle } from "../../platform/router";
import { playSound } from "../../platform/sound";
import { Feedback } from "../../ui/Feedback";
import { IconButton } from "../../ui/IconButton";
import { NotFound } from "../../ui/NotFound";
import { StudyLayout } from "../../ui/StudyLayout";
import { GUIDES, type StudiedVariant } from "../../variants/guides";
import { stepsOf, type Lesson } from "../../variants/lesson";
import { variantTitle } from "../../variants/wording";
import { keptMarking, recordSteps, useStepsDone } from "./course";
import { MarkExercise, MoveExercise, QuizExercise, type Exercise, type Parts } from "./Exercises";

interface Props {
  variant: StudiedVariant;
  lesson: Lesson;
  index: number;
}

function pathOf({ variant, lesson, index }: Props): string {
  return `/learn/${variant}/${lesson.id}?step=${index + 1}`;
}

function pathAfter(props: Props): string {
  const { variant, lesson, index } = props;
  if (index + 1 < lesson.steps.length) return pathOf({ ...props, index: index + 1 });
  const following = GUIDES[variant].lessons[GUIDES[variant].lessons.indexOf(lesson) + 1];
  return following ? `/learn/${variant}/${following.id}` : "/learn";
}

function Heading(props: Props): JSX.Element {
  const { variant, lesson, index } = props;
  const reached = Math.min(useStepsDone()(variant, lesson), lesson.steps.length - 1);
  const [number, count] = [index + 1, lesson.steps.length];
  const goTo = (step: number) => () => navigate(pathOf({ ...props, index: step }));
  return (
    <div class="row field-row">
      <div class="grow">
        <p class="quiet">
          <Link to="/learn">{variantTitle(variant)}</Link> · {t`step ${number} of ${count}`}
        </p>
        <h1>{lesson.title}</h1>
      </div>
      <IconButton
        icon="back"
        label={t`Previous step`}
        disabled={index === 0}
        onClick={goTo(index - 1)}
      />
      <IconButton
        icon="forward"
        label={t`Following step`}
        disabled={index >= reached}
        onClick={goTo(index + 1)}
      />
    </div>
  );
}

function StepScreen({
  step,
  guard,
  ...props
}: Props & Pick<Exercise, "step" | "guard">): JSX.Element {
  const { variant, lesson, index } = props;
  const [hints, setHints] = useState(0);
  const [remark, setRemark] = useState<string>();
  const [message, tell] = useState("");
  const isDone = remark !== undefined;
  const isLast = index + 1 === lesson.steps.length;

  function frame({ board, controls, answer }: Parts): JSX.Element {
    const next = (
      <button
        key="next"
        class="primary"
        disabled={!isDone}
        onClick={() => guard(() => navigate(pathAfter(props)))}
      >
        {isLast ? t`Finish the lesson` : t`Next`}
      </button>
    );
    const action = (
      <div class="row field-row">
        {isDone && isLast && lesson.drill ? (
          <button onClick={() => guard(() => navigate(`/drills/${lesson.drill}`))}>
            <Trans>Try the drills</Trans>
          </button>
        ) : (
          <button
            class="aid"
            disabled={isDone || hints > 1}
            onClick={() => guard(() => setHints(hints + 1))}
          >
            {hints === 0 ? t`Hint` : t`Show me`}
          </button>
        )}
        {(!isDone && controls) || next}
      </div>
    );
    return (
      <StudyLayout class="exercise" board={board} action={action}>
        <section
          class={isDone ? "card stack done" : "card stack"}
          tabIndex={0}
          aria-label={t`Lesson`}
        >
          <Heading {...props} />
          <p class="task">{step.text}</p>
          <Feedback
            hint={hints > 0 ? (answer ?? step.hint) : undefined}
            success={remark}
            problem={message}
          />
        </section>
      </StudyLayout>
    );
  }
  const exercise: Omit<Exercise, "step"> = {
    place: { variant, fen: step.fen, moves: step.moves?.split(" ") ?? [], viewer: "white" },
    isDone,
    showsAnswer: hints > 1 && !isDone,
    tell,
    guard,
    frame,
    onDone(instead) {
      playSound("start");
      recordSteps(variant, lesson, index + 1);
      tell("");
      setRemark(instead ?? step.lesson);
    },
  };
  if ("line" in step) return <MoveExercise {...exercise} step={step} />;
  return "options" in step ? (
    <QuizExercise {...exercise} step={step} />
  ) : (
    <MarkExercise {...exercise} step={step} />
  );
}

/** The step is in the address, so that a reload keeps it and Back returns to the one before. */
function OpenLesson({ variant, lesson }: Omit<Props, "index">): JSX.Element {
  useTitle(lesson.title);
  const [guard] = useGuard();
  const named = Number(useQuery().get("step")) - 1;
  // One that was begun goes on, and one that was finished starts again.
  const resumed = useStepsDone()(variant, lesson) % lesson.steps.length;
  const index = named in lesson.steps ? named : resumed;
  const path = pathOf({ variant, lesson, index });
  useLayoutEffect(() => {
    if (named !== index) redirect(path);
  }, [named, index, path]);

  const step = stepsOf(lesson, { traits: traitsOf(variant), marking: keptMarking() })[index];
  if (!step) return <NotFound />;
  return <StepScreen key={`${lesson.id} ${index}`} {...{ variant, lesson, index, step, guard }} />;
}

export function LessonPage({ variant, id }: { variant: StudiedVariant; id: string }): JSX.Element {
  const lesson = GUIDES[variant].lessons.find((candidate) => candidate.id === id);
  return lesson ? <OpenLesson variant={variant} lesson={lesson} /> : <NotFound />;
}
