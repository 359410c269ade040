import type { JSX } from "preact";
import type { Clue, Suspicion } from "../../platform/api/study";
import { percent } from "../../platform/words";
import "../../styles/coach.css";

const DEEDS: Record<Clue["kind"], string> = {
  reveal: "revealed other pieces",
  "passed-up": "passed up a capture",
  moved: "moved it",
  other: "",
};

interface Props {
  suspicion: Suspicion;
  /** Shows the position after this many moves. */
  onPly?: (ply: number) => void;
}

/** The engine's belief about a secret piece, and the moves that raised or lowered it. */
export function Clues({ suspicion, onPly }: Props): JSX.Element {
  const [belief, usual] = [percent(suspicion.belief), percent(suspicion.usual)];
  return (
    <div class="clues">
      <p>
        The engine reads it as {belief}% marked. Strong players mark it in {usual}% of games.
      </p>
      <ul>
        {suspicion.clues.map(({ ply, number, color, san, kind, before, after }) => {
          const move = `${number}${color === "white" ? "." : "…"} ${san}`;
          return (
            <li>
              {onPly ? <button onClick={() => onPly(ply + 1)}>{move}</button> : <b>{move}</b>}
              <span class="grow">{DEEDS[kind]}</span>
              {percent(before)}% → {percent(after)}%
            </li>
          );
        })}
      </ul>
    </div>
  );
}
