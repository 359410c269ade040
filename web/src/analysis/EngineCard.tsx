import type { JSX } from "preact";
import type { NamedMove, Score, TaskMessage } from "../api/study";
import type { Color } from "../api/types";
import { sentence } from "../shared/words";
import { moveNumber } from "./tree";

export function scoreText({ centipawns, mateIn }: Score): string {
  if (mateIn !== null) return `#${mateIn}`;
  const size = (Math.abs(centipawns) / 100).toFixed(1);
  return size === "0.0" ? size : (centipawns > 0 ? "+" : "-") + size;
}

export function EvalBar({ chance, bottom }: { chance?: number; bottom: Color }): JSX.Element {
  const percent = Math.round((chance ?? 0.5) * 100);
  return (
    <div
      class={`eval-bar ${bottom} ${chance === undefined ? "idle" : ""}`}
      role="meter"
      aria-label="White’s chances"
      aria-valuemin={0}
      aria-valuemax={100}
      aria-valuenow={percent}
    >
      <div style={{ "--share": `${percent}%` }} />
    </div>
  );
}

interface Props {
  isOn: boolean;
  onToggle: () => void;
  message?: TaskMessage;
  ending?: string | null;
  /** For numbering the lines. */
  fen: string;
  onDeeper?: () => void;
  onPlay: (move: NamedMove | undefined) => void;
}

export function EngineCard({
  isOn,
  onToggle,
  message,
  ending,
  fen,
  onDeeper,
  onPlay,
}: Props): JSX.Element {
  const analysis = message?.analysis;
  const numbered = ({ san }: NamedMove, ply: number): string =>
    ply === 0 || moveNumber(fen, ply).endsWith(".") ? `${moveNumber(fen, ply)} ${san}` : san;
  return (
    <section class="card stack tight engine" aria-label="Engine">
      <div class="row">
        <label class="row">
          <input type="checkbox" checked={isOn} onChange={onToggle} /> Engine
        </label>
        <strong class="score">{ending ?? (analysis && scoreText(analysis.score))}</strong>
        {isOn && !ending && !message?.error && (
          <span class="quiet">{analysis ? `depth ${analysis.depth}` : "thinking…"}</span>
        )}
        {message?.done && onDeeper && <button onClick={onDeeper}>Deeper</button>}
      </div>
      {message?.error && <p class="problem">{sentence(message.error)}</p>}
      {isOn && (
        <div class="lines">
          {analysis?.lines.map(({ score, ifMarked, moves }) => (
            <button onClick={() => onPlay(moves[0])}>
              <strong>{scoreText(score)}</strong> {ifMarked && <em>if marked: </em>}
              {moves.map(numbered).join(" ")}
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
