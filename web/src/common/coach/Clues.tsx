import { t } from "@lingui/macro";
import type { JSX } from "preact";
import type { Clue, Suspicion } from "../../platform/api/study";
import { shownSan } from "../../platform/messages/notation";
import "../../styles/coach.css";
import { oddsText } from "../../ui/board/OddsNote";

const DEEDS: Record<Clue["kind"], string> = {
  reveal: t`It revealed other pieces`,
  "passed-up": t`It passed up a capture`,
  moved: t`The piece moved`,
  other: "",
};

interface Props {
  suspicion: Suspicion;
  /** Shows the position after this many moves. */
  onPly?: (ply: number) => void;
}

/** The engine's belief about a secret piece, and the moves that raised or lowered it. */
export function Clues({ suspicion, onPly }: Props): JSX.Element {
  const [belief, first] = [oddsText(suspicion.belief), oddsText(suspicion.usual)];
  return (
    <div class="clues">
      <p>{t`The engine reads it as ${belief} marked. Before the first move that was ${first}.`}</p>
      <ul>
        {suspicion.clues.map(({ ply, number, color, san, kind, before, after }) => {
          const move = `${number}${color === "white" ? "." : "…"} ${shownSan(san)}`;
          return (
            <li>
              {onPly ? <button onClick={() => onPly(ply + 1)}>{move}</button> : <b>{move}</b>}
              <span class="grow">{DEEDS[kind]}</span>
              {oddsText(before)} → {oddsText(after)}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
