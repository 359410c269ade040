import { t, Trans } from "@lingui/macro";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { withoutSuffix, type Explored, type NamedMove, type Place } from "../../platform/api/study";
import type { Square } from "../../platform/api/types";
import { useExplored, type Exploration } from "../../platform/api/useExplored";
import { Board } from "../../ui/board/Board";
import { moveInWords } from "../../ui/board/moveInWords";
import { StudyBoard } from "../../ui/board/StudyBoard";
import {
  judge,
  type MarkStep,
  type MoveStep,
  type QuizStep,
  type Step,
} from "../../variants/lesson";
import { useMarkingDraft } from "./course";

/** What an exercise puts into the lesson's page. */
export interface Parts {
  board?: ComponentChildren;
  /** In the place of Next, until the step is done. */
  controls?: ComponentChildren;
  /** The answer in words, once it has been asked for. */
  answer?: string;
}

export interface Exercise<Kind extends Step = Step> {
  step: Kind;
  place: Place;
  isDone: boolean;
  showsAnswer: boolean;
  tell: (message: string) => void;
  /** Keeps a double click from pressing the button that takes this one's place. */
  guard: (action: () => void) => void;
  /** The remark stands in for the step's own. */
  onDone: (remark?: string) => void;
  frame: (parts: Parts) => JSX.Element;
}

const REPLY_MS = 550;

function useScene(
  { place, tell }: Exercise,
  played: string[] = [],
): Exploration & { place: Place } {
  const here = { ...place, moves: [...place.moves, ...played] };
  const scene = useExplored(here);
  useEffect(() => tell(scene.problem), [scene.problem, tell]);
  return { ...scene, place: here };
}

export function MoveExercise(exercise: Exercise<MoveStep>): JSX.Element {
  const { step, isDone, tell, onDone } = exercise;
  const [line, hint] = [step.line.split(" "), step.hint];
  const [played, setPlayed] = useState<string[]>([]);
  const [isLost, setLost] = useState(false);
  const [reply, setReply] = useState<{ move: string; ends: boolean }>();
  const { position, isCurrent, place } = useScene(exercise, played);
  useEffect(() => {
    if (!reply) return;
    const timer = setTimeout(() => {
      setPlayed((moves) => [...moves, reply.move]);
      setReply(undefined);
      if (reply.ends) onDone();
    }, REPLY_MS);
    return () => clearTimeout(timer);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- each reply is timed once
  }, [reply]);

  function onMove(choice: NamedMove, next: Explored): void {
    const move = withoutSuffix(choice.move);
    const { outcome, answer } = judge(step, played.length, move, next);
    setPlayed([...played, move]);
    setLost(outcome === "failed");
    if (outcome === "failed") tell(t`That is legal, but it does not do it.`);
    else if (outcome === "won")
      onDone(t`That wins at once, which is better still. Another way: ${hint}`);
    else if (answer) setReply({ move: answer, ends: outcome === "done" });
    else onDone();
  }
  function retry(): void {
    setPlayed([]);
    setLost(false);
    setReply(undefined);
    tell("");
  }

  const isOpen = isCurrent && !isDone && !isLost && !reply;
  const isOnLine = played.every((move, ply) => move === line[ply]);
  const shown = exercise.showsAnswer && isOpen && isOnLine ? line[played.length] : undefined;
  return exercise.frame({
    board: position && (
      <StudyBoard
        place={place}
        position={position}
        bottom="white"
        isOpen={isOpen}
        arrows={shown ? [{ move: shown, tone: "good" }] : []}
        onMove={onMove}
        tell={tell}
      />
    ),
    controls: (isLost || !isOnLine) && (
      <button class={isLost ? "primary" : ""} onClick={retry}>
        <Trans>Try again</Trans>
      </button>
    ),
    answer: shown && position && moveInWords(shown, position),
  });
}

export function QuizExercise(exercise: Exercise<QuizStep>): JSX.Element {
  const { step, tell } = exercise;
  const { position } = useScene(exercise);
  const answer = position && step.answer(position);
  return exercise.frame({
    board: position && (
      <Board position={position} bottom="white" oddsOn={step.oddsOn} onPress={() => undefined} />
    ),
    controls: step.options.map((option) => (
      <button
        class="option"
        disabled={!position}
        aria-pressed={exercise.showsAnswer && option === answer}
        onClick={() =>
          option === answer
            ? exercise.guard(() => exercise.onDone())
            : tell(t`Not quite. Look again.`)
        }
      >
        {option}
      </button>
    )),
  });
}

export function MarkExercise(exercise: Exercise<MarkStep>): JSX.Element {
  const { step, isDone, showsAnswer, tell } = exercise;
  const { position } = useScene(exercise);
  const { draft, setDraft, keep } = useMarkingDraft();
  useEffect(() => {
    if (showsAnswer) setDraft(step.marking.split(" "));
    // eslint-disable-next-line react-hooks/exhaustive-deps -- it is filled in once, and may then be changed
  }, [showsAnswer]);
  if (!position) return exercise.frame({});
  const marked = draft.length;
  const open = position.pieces.filter(({ color, type }) => color === "white" && type !== "king");
  const pieces = position.pieces.map((piece) =>
    open.includes(piece)
      ? { ...piece, odds: undefined, marked: draft.includes(piece.square) }
      : piece,
  );

  function toggle(square: Square): void {
    if (isDone || !open.some((piece) => piece.square === square)) return;
    tell("");
    setDraft(draft.includes(square) ? draft.filter((kept) => kept !== square) : [...draft, square]);
  }
  function confirm(): void {
    const { marks, pawns } = step.quota;
    const markedPawns = open.filter(
      ({ square, type }) => type === "pawn" && draft.includes(square),
    ).length;
    if (marked !== marks) return tell(t`Mark ${marks} pieces. You have marked ${marked}.`);
    if (markedPawns < pawns)
      return tell(t`Mark at least ${pawns} pawns. You have marked ${markedPawns}.`);
    exercise.guard(() => {
      keep();
      exercise.onDone();
    });
  }
  return exercise.frame({
    board: <Board position={{ ...position, pieces }} bottom="white" onPress={toggle} />,
    controls: (
      <button class="primary" onClick={confirm}>
        <Trans>Confirm {marked} marked</Trans>
      </button>
    ),
  });
}
