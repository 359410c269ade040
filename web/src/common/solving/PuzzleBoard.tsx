import { t, Trans } from "@lingui/macro";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { analysisPath } from "../../platform/api/links";
import { withoutSuffix, type NamedMove, type Place, type Puzzle } from "../../platform/api/study";
import { traitsOf } from "../../platform/api/traits";
import type { Color, Position } from "../../platform/api/types";
import { useExplored } from "../../platform/api/useExplored";
import { colorName, pieceName } from "../../platform/names";
import { useGuard } from "../../platform/repeats";
import { navigate } from "../../platform/router";
import { playSound } from "../../platform/sound";
import { useWhile } from "../../platform/useWhile";
import type { Arrow } from "../../ui/board/Arrows";
import { Legend } from "../../ui/board/Legend";
import { moveInWords } from "../../ui/board/moveInWords";
import { StudyBoard } from "../../ui/board/StudyBoard";
import { Feedback } from "../../ui/Feedback";
import { StudyLayout } from "../../ui/StudyLayout";
import type { Onward } from "./onward";
import { themeName } from "./themes";

const REPLY_MS = 500;

interface Props {
  puzzle: Puzzle;
  /** Beside the difficulty, such as how the first try went. */
  note?: string;
  /** Shown until the solver does something. */
  notice?: string;
  problem?: string;
  onResult?: (isClean: boolean) => void;
  /** The button that leads on. Without one, nothing leads away from the board. */
  next?: (isSolved: boolean) => Onward;
  children?: ComponentChildren;
}

const sideToMove = (fen: string): Color => (fen.split(" ")[1] === "w" ? "white" : "black");

function hintFor(move: string, hints: number, position: Position): string {
  const square = move.slice(0, 2);
  const type = position.pieces.find((each) => each.square === square)?.type;
  if (hints > 1 || !type) return moveInWords(move, position);
  const piece = pieceName(type);
  return t`Look at the ${piece} on ${square}.`;
}

export function PuzzleBoard({ puzzle, note, onResult, children, ...props }: Props): JSX.Element {
  const { id, variant, fen, solution, goal, difficulty } = puzzle;
  const solver = sideToMove(fen);
  const [guard] = useGuard();
  const [ply, setPly] = useWhile(id, 0);
  const [hints, setHints] = useWhile(`${id} ${ply}`, 0);
  const [message, tell] = useWhile<string | undefined>(id, undefined);
  const place: Place = { variant, fen, moves: solution.slice(0, ply), viewer: solver };
  const { position, isCurrent, problem } = useExplored(place);
  const isSolved = ply === solution.length;
  const awaitsReply = ply % 2 === 1 && !isSolved;
  useEffect(() => {
    if (!awaitsReply) return;
    const timer = setTimeout(() => setPly(ply + 1), REPLY_MS);
    return () => clearTimeout(timer);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the setter changes only with the id
  }, [awaitsReply, ply, id]);

  // On a phone, the panel may have been scrolled past the task to reach the filters.
  const card = useRef<HTMLElement>(null);
  useEffect(() => void card.current?.parentElement?.scrollTo(0, 0), [id]);

  function onMove({ move }: NamedMove): void {
    if (withoutSuffix(move) !== solution[ply]) {
      onResult?.(false);
      return tell(t`That is not the answer. Try again.`);
    }
    setPly(ply + 1);
    if (ply + 1 < solution.length) return;
    playSound("start");
    onResult?.(true);
  }
  function hint(): void {
    onResult?.(false);
    tell("");
    setHints(hints + 1);
  }

  const answer = solution[ply] ?? "";
  const isHinted = hints > 0 && isCurrent;
  const arrows: Arrow[] = isHinted
    ? [{ move: hints > 1 ? answer : answer.slice(0, 2).repeat(2), tone: "good" }]
    : [];
  const board = position && (
    <StudyBoard
      key={position.startFen}
      place={place}
      position={position}
      bottom={sideToMove(position.startFen)}
      isOpen={isCurrent && ply % 2 === 0}
      arrows={arrows}
      onMove={onMove}
      tell={tell}
    />
  );
  const next = props.next?.(isSolved);
  const action = (
    <div class="row field-row">
      {isSolved ? (
        next && <button onClick={() => navigate(analysisPath(place))}>{t`Analyse`}</button>
      ) : (
        <button disabled={hints > 1 || awaitsReply} onClick={() => guard(hint)}>
          {hints === 0 ? t`Hint` : t`Show the move`}
        </button>
      )}
      {next && (
        <button class={isSolved ? "primary" : ""} onClick={() => guard(next.go)}>
          {next.label}
        </button>
      )}
    </div>
  );
  const [side, moves] = [colorName(solver), (solution.length + 1) / 2];
  const task = goal === "win" ? t`${side} to win in ${moves}` : t`${side} to gain an advantage`;
  const isOnTrack = ply > 0 && !isSolved && !message && !isHinted;
  return (
    <StudyLayout class="exercise puzzle" board={board} action={action}>
      <section
        ref={card}
        class={isSolved ? "card stack done" : "card stack"}
        aria-label={t`Puzzle`}
      >
        <div>
          <h1 aria-live="polite">{isSolved ? t`Solved!` : task}</h1>
          <p class="quiet">
            {t`Difficulty ${difficulty} of 5`}
            {note && ` · ${note}`}
          </p>
        </div>
        {isSolved && (
          <p class="row">
            {puzzle.themes.map((theme) => (
              <span class="chip">{themeName(theme)}</span>
            ))}
          </p>
        )}
        <Feedback
          hint={isHinted && position ? hintFor(answer, hints, position) : undefined}
          success={isOnTrack ? t`That’s right. Keep going.` : undefined}
          problem={problem || props.problem || (message ?? props.notice ?? "")}
        />
      </section>
      {children}
      {traitsOf(variant).hasMarks && (
        <section class="card stack" aria-label={t`Badges`}>
          <Legend />
          <p class="quiet">
            <Trans>The answer works whichever of the unknown pieces are marked.</Trans>
          </p>
        </section>
      )}
    </StudyLayout>
  );
}
