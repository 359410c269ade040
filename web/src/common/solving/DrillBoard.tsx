import { t } from "@lingui/macro";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { analysisPath } from "../../platform/api/links";
import { withoutSuffix, type NamedMove, type Prospect } from "../../platform/api/study";
import type { Position } from "../../platform/api/types";
import { useExplored } from "../../platform/api/useExplored";
import { shownSan } from "../../platform/messages/notation";
import { useGuard, useRepeatShield } from "../../platform/repeats";
import { navigate } from "../../platform/router";
import { playSound } from "../../platform/sound";
import { other } from "../../platform/words";
import "../../styles/drills.css";
import type { Arrow } from "../../ui/board/Arrows";
import { StudyBoard } from "../../ui/board/StudyBoard";
import { Feedback } from "../../ui/Feedback";
import { Stepper } from "../../ui/Stepper";
import { StudyLayout } from "../../ui/StudyLayout";
import { gradeOf } from "../coach/prospects";
import { isReading, type Answer } from "../progress/answers";
import { ChoiceButtons, Explanation, Question, ReadSlider, verdictOn } from "./DrillParts";
import { placeIn, type Drill } from "./drills";
import type { Onward } from "./onward";

interface Props {
  drill: Drill;
  /** Shown until the solver does something. */
  notice?: string;
  onResult?: (answer: Answer) => void;
  /** The button that leads on. Without one, nothing leads away from the board. */
  next?: (isAnswered: boolean) => Onward | undefined;
  children?: ComponentChildren;
}

const isBest = ({ card }: Drill, choice: Prospect): boolean => gradeOf(card, choice).loss === 0;

function choiceArrows(drill: Drill, answer: Answer | undefined): Arrow[] {
  if (drill.kind === "read") return [];
  return drill.card.choices.map((choice) => {
    const isChosen = answer && !isReading(answer) && answer.move === choice.move;
    const tone = answer && isBest(drill, choice) ? "good" : isChosen ? "bad" : "other";
    return { move: choice.move, tone };
  });
}

function lastMoveText({ history, moveNumber, turn }: Position): string {
  const san = shownSan(history.at(-1) ?? "");
  if (!san) return "";
  return turn === "black" ? `${moveNumber}. ${san}` : `${moveNumber - 1}… ${san}`;
}

function OneDrill({ drill, onResult, children, ...props }: Props): JSX.Element {
  useRepeatShield();
  const { card, kind } = drill;
  const latest = drill.moves.length;
  const [guard] = useGuard();
  const [ply, goTo] = useState(latest);
  const [bottom, setBottom] = useState(card.mover);
  const [answer, setAnswer] = useState<Answer>();
  const [message, tell] = useState(props.notice ?? "");
  const place = placeIn(drill, ply);
  const now = useExplored(placeIn(drill));
  const past = useExplored(ply < latest ? place : undefined);
  const position = (ply < latest && past.position) || now.position;

  function give(given: Answer): void {
    setAnswer(given);
    goTo(latest);
    tell("");
    onResult?.(given);
  }
  function choose(choice: Prospect): void {
    const isRight = isBest(drill, choice);
    if (isRight) playSound("start");
    give({ move: choice.move, among: card.choices.length, isRight });
  }
  function onMove({ move }: NamedMove): void {
    const choice = card.choices.find((each) => each.move === withoutSuffix(move));
    if (choice) choose(choice);
    else tell(t`Choose one of the moves that the arrows show.`);
  }

  // The ring follows the piece back through the game.
  const id = now.position?.pieces.find(({ square }) => square === card.piece.square)?.id;
  const ringed = position?.pieces.find((piece) => piece.id === id)?.square;
  const board = position && (
    <StudyBoard
      place={place}
      position={position}
      bottom={bottom}
      isOpen={ply === latest && !answer && kind !== "read"}
      arrows={[
        ...(ringed ? [{ move: ringed + ringed, tone: "best" } as const] : []),
        ...(position === now.position ? choiceArrows(drill, answer) : []),
      ]}
      onMove={onMove}
      tell={tell}
    />
  );

  const analyse = (): void =>
    navigate(analysisPath({ ...place, fen: now.position?.startFen ?? "" }));
  const next = props.next?.(Boolean(answer));
  const onward = next && (
    <button key="next" class={answer ? "primary" : "skip"} onClick={() => guard(next.go)}>
      {next.label}
    </button>
  );
  const action = (
    <div class="row field-row">
      {answer ? (
        next && <button onClick={analyse}>{t`Analyse`}</button>
      ) : kind === "read" ? (
        <ReadSlider disabled={!position} onSay={(said) => give({ said, marked: drill.marked })} />
      ) : (
        <ChoiceButtons drill={drill} disabled={!position} onChoose={choose} />
      )}
      {onward}
    </div>
  );

  return (
    <StudyLayout class={`exercise drill ${answer ? "answered" : ""}`} board={board} action={action}>
      <section class={answer ? "card stack done" : "card stack"} aria-label={t`Drill`}>
        <Question drill={drill} />
        <Feedback
          {...(answer && verdictOn(drill, answer))}
          problem={now.problem || past.problem || message}
        />
        <div class="row field-row history">
          <span class="quiet">{position && lastMoveText(position)}</span>
          <Stepper {...{ ply, latest, goTo }} onFlip={() => setBottom(other(bottom))} />
        </div>
      </section>
      {answer && <Explanation drill={drill} answer={answer} onPly={goTo} />}
      {children}
    </StudyLayout>
  );
}

/** One drill, with its game to step through. It shows the truth only once it has been answered. */
export function DrillBoard(props: Props): JSX.Element {
  return <OneDrill key={props.drill.id} {...props} />;
}
