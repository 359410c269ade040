import { t } from "@lingui/macro";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  isAttempt,
  withoutSuffix,
  type Explored,
  type NamedMove,
  type Place,
  type ReviewedMove,
} from "../../platform/api/study";
import type { Color } from "../../platform/api/types";
import { useExplored } from "../../platform/api/useExplored";
import { useTasks } from "../../platform/api/useTasks";
import { colorName } from "../../platform/names";
import "../../styles/coach.css";
import type { Arrow } from "../../ui/board/Arrows";
import { StudyBoard } from "../../ui/board/StudyBoard";
import { StudyLayout } from "../../ui/StudyLayout";
import { treeFrom } from "../studies/tree";
import { usePlace } from "../studies/views";
import { lossOf } from "./prospects";
import { taskProblem } from "./taskProblem";
import { explanationText, offeredText } from "./wording";

/** A move that gives up no more of the winning chances than this is about as good as the best. */
const LEEWAY = 0.04;

const bare = (move: string): string => withoutSuffix(move).replace(/[+#]$/, "");
const isNamed = (choice: NamedMove, name: string): boolean =>
  [choice.move, choice.san].some((it) => bare(it) === bare(name));

/** Each attempt once, since how it would go is not for the player to say or to see. */
function withOneWayEach(position: Explored): Explored {
  const { choices } = position;
  const isFirst = ({ move }: NamedMove, index: number): boolean =>
    choices.findIndex((other) => bare(other.move).startsWith(bare(move))) === index ||
    !move.includes(":");
  return { ...position, choices: choices.filter(isFirst) };
}

function whyNot({ san, why }: ReviewedMove): string {
  const move = offeredText(san);
  const verdict = t`There is better than ${move}.`;
  // What it misses would be the answer.
  return why && !why.missed ? `${verdict} ${explanationText(why)}` : verdict;
}

interface Props {
  /** Before the mistake. Its start may have every mark: the board shows only what the mover knew. */
  place: Pick<Place, "variant" | "fen" | "moves">;
  /** These two are in SAN or coordinates. */
  played: string;
  better: string;
  /** The side that made the mistake. */
  bottom: Color;
  /** Once it is solved or shown: whether the first try was good. */
  onResult?: (isClean: boolean) => void;
  onNext: () => void;
  nextLabel?: string;
  /** What was wrong with the mistake. It is shown afterwards. */
  lesson?: string;
  /** For the panel. */
  children?: ComponentChildren;
}

/** A mistake to try again. Any move about as good as the best is taken. Give each its own `key`. */
export function Retry(props: Props): JSX.Element {
  const { variant, fen, moves } = props.place;
  const { bottom, onResult } = props;
  const seen = usePlace(treeFrom(variant, fen, moves), moves.length - 1, bottom);
  const { place } = seen;
  const { position, isCurrent, problem } = useExplored(place);
  const [message, tell] = useState("");
  const [tries, setTries] = useState<{ move: NamedMove; next: Explored }[]>([]);
  const [isShown, setShown] = useState(false);
  const [played, better] = [props.played, props.better].map((name) =>
    position?.choices.find((choice) => isNamed(choice, name)),
  );

  const tried = tries.at(-1);
  const [isSame, isBest] = [props.played, props.better].map(
    (name) => tried !== undefined && isNamed(tried.move, name),
  );
  const isOpenQuestion = place && tried && !isSame && !isBest && !isShown;
  const [answer] = useTasks(
    isOpenQuestion
      ? [{ task: "review", last: true, variant, fen: place.fen, moves: [...moves, tried.move.san] }]
      : [],
  );
  const judged = answer?.review?.moves[0];
  const isSolved = !isShown && (isBest || (judged !== undefined && lossOf(judged) <= LEEWAY));
  const isThinking = Boolean(isOpenQuestion) && !judged && !answer?.error;
  const isOver = isSolved || isShown;
  useEffect(() => {
    if (isOver) onResult?.(isSolved && tries.length === 1);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- it is told once
  }, [isOver]);

  function feedback(): string {
    const [best, mistake] = [better, played].map((move) => offeredText(move?.san ?? ""));
    const move = offeredText(tried?.move.san ?? "");
    const side = colorName(bottom);
    if (isShown) return t`${best} was better than ${mistake}.`;
    if (isBest) return t`Yes: ${move} is the engine’s move.`;
    if (isSolved) return t`Yes: ${move} is about as good as ${best}.`;
    if (isSame) return t`${move} is the move that was played. Try another.`;
    if (judged) return whyNot(judged);
    if (isThinking) return t`Checking ${move}…`;
    return played ? t`${side} played ${mistake} here. Find a better move.` : "";
  }

  const arrows: Arrow[] = played ? [{ move: played.move, tone: "bad" }] : [];
  const isMade = tried && (isSolved || isThinking) && !isAttempt(tried.move);
  const found = isShown ? better : (isSolved || isThinking) && tried?.move;
  if (found) arrows.push({ move: found.move, tone: isOver ? "good" : "other" });
  const board = place && position && (
    <StudyBoard
      place={place}
      position={isMade ? tried.next : withOneWayEach(position)}
      bottom={bottom}
      isOpen={isCurrent && !isOver && !isThinking}
      arrows={isMade ? [] : arrows}
      onMove={(move, next) => setTries([...tries, { move, next }])}
      tell={tell}
    />
  );
  const action = (
    <section class={`card stack coach-card ${isSolved ? "solved" : ""}`}>
      <p role="status">
        <strong>{feedback()}</strong> {isOver && props.lesson}
      </p>
      <div class="toolbar main">
        <button disabled={isOver || !better} onClick={() => setShown(true)}>
          {t`Show me`}
        </button>
        <button data-once class={isOver ? "primary" : ""} onClick={props.onNext}>
          {isOver ? (props.nextLabel ?? t`Next`) : t`Skip`}
        </button>
      </div>
    </section>
  );
  return (
    <StudyLayout class="coached" board={board} action={action}>
      <p role="alert" class="problem">
        {seen.problem || problem || taskProblem(answer) || message}
      </p>
      {props.children}
    </StudyLayout>
  );
}
