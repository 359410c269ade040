import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { withoutSuffix, type NamedMove, type Place, type Puzzle } from "../api/study";
import type { Arrow } from "../board/Arrows";
import { Legend } from "../game/VariantCards";
import { navigate } from "../shared/router";
import { playSound } from "../shared/sound";
import { capital } from "../shared/words";
import { analysisPath } from "../study/links";
import { StudyBoard } from "../study/StudyBoard";
import { StudyLayout } from "../study/StudyLayout";
import { useExplored } from "../study/useExplored";

const REPLY_MS = 500;

export function themeName(theme: string): string {
  return capital(theme.replaceAll("-", " "));
}

interface Props {
  puzzle: Puzzle;
  notice: string;
  onResult: (isClean: boolean) => void;
  onNext: () => void;
  children: ComponentChildren;
}

export function PuzzleBoard({ puzzle, notice, onResult, onNext, children }: Props): JSX.Element {
  const { variant, fen, solution, goal } = puzzle;
  const solver = fen.split(" ")[1] === "w" ? "white" : "black";
  const [ply, setPly] = useState(0);
  const [hints, setHints] = useState(0);
  const [isClean, setClean] = useState(true);
  const [message, tell] = useState(notice);
  const place: Place = { variant, fen, moves: solution.slice(0, ply), viewer: solver };
  const { position, isCurrent, problem } = useExplored(place);
  const isSolved = ply === solution.length;
  const awaitsReply = ply % 2 === 1 && !isSolved;
  useEffect(() => {
    if (!awaitsReply) return;
    const timer = setTimeout(() => setPly(ply + 1), REPLY_MS);
    return () => clearTimeout(timer);
  }, [awaitsReply, ply]);

  function spoil(): void {
    setClean(false);
    onResult(false);
  }
  function onMove({ move, san }: NamedMove): void {
    if (withoutSuffix(move) !== solution[ply]) {
      spoil();
      // Its suffix would tell of a secret.
      return tell(`${withoutSuffix(san).replace("#", "+")} is not the answer. Try again.`);
    }
    setPly(ply + 1);
    setHints(0);
    if (ply + 1 < solution.length) return;
    playSound("start");
    onResult(isClean);
  }
  function hint(): void {
    spoil();
    setHints(hints + 1);
  }

  const answer = solution[ply] ?? "";
  const arrows: Arrow[] =
    hints > 0 ? [{ move: hints > 1 ? answer : answer.slice(0, 2).repeat(2), tone: "good" }] : [];
  const length = (solution.length + 1) / 2;
  const board = position && (
    <StudyBoard
      place={place}
      position={position}
      bottom={solver}
      isOpen={isCurrent && ply % 2 === 0}
      arrows={arrows}
      onMove={onMove}
      tell={tell}
    />
  );
  return (
    <StudyLayout board={board}>
      <section class={isSolved ? "card stack status over" : "card stack status"}>
        <div>
          <h1 class="quiet">Puzzle · difficulty {puzzle.difficulty} of 5</h1>
          <h2 aria-live="polite">
            {isSolved
              ? "Solved!"
              : `${capital(solver)} to ${goal === "win" ? `win in ${length}` : "gain an advantage"}`}
          </h2>
        </div>
        {!isSolved && ply > 0 && <p class="attempt">That’s right. Keep going.</p>}
        {hints > 0 && (
          <p class="attempt">
            {hints > 1 ? `Play ${answer}.` : `Look at the piece on ${answer.slice(0, 2)}.`}
          </p>
        )}
        <p role="alert" class="problem">
          {problem || message}
        </p>
        {isSolved && (
          <p class="row">
            {puzzle.themes.map((theme) => (
              <span class="chip">{themeName(theme)}</span>
            ))}
          </p>
        )}
        <div class="row actions">
          {isSolved ? (
            <button onClick={() => navigate(analysisPath(place))}>Analyse</button>
          ) : (
            <button disabled={hints > 1 || awaitsReply} onClick={hint}>
              {hints === 0 ? "Hint" : "Show the move"}
            </button>
          )}
          <button class={isSolved ? "primary" : ""} onClick={onNext}>
            {isSolved ? "Next puzzle" : "Skip"}
          </button>
        </div>
      </section>
      {children}
      {variant === "feint" && (
        <section class="card stack guide">
          <Legend />
          <p class="quiet">The answer works whichever of the unknown pieces are marked.</p>
        </section>
      )}
    </StudyLayout>
  );
}
