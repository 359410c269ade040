import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { taskProblem } from "../../common/coach/taskProblem";
import { isWhitesPly, moveNumber } from "../../common/studies/tree";
import type { NamedMove, Score, TaskMessage } from "../../platform/api/study";
import type { Color } from "../../platform/api/types";
import { numberText } from "../../platform/messages/intl";
import { shownSan } from "../../platform/messages/notation";
import { Checkbox } from "../../ui/Checkbox";

export function scoreText({ centipawns, mateIn }: Score): string {
  if (mateIn !== null) return `#${mateIn}`;
  const size = numberText(Math.abs(centipawns) / 100, 1);
  return Math.abs(centipawns) < 5 ? size : (centipawns > 0 ? "+" : "-") + size;
}

export function EvalBar({ chance, bottom }: { chance?: number; bottom: Color }): JSX.Element {
  const percent = Math.round((chance ?? 0.5) * 100);
  return (
    <div
      class={`eval-bar ${bottom} ${chance === undefined ? "idle" : ""}`}
      role="meter"
      aria-label={t`White’s chances`}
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
  /** Whether its beliefs about secret pieces are shown, in a game that has those. */
  beliefs?: [boolean, (areShown: boolean) => void];
  message?: TaskMessage;
  ending?: string | null;
  /** An ending that leaves no move, unlike a draw that nobody claimed. */
  isOver: boolean;
  /** A review has the engine. */
  isWaiting: boolean;
  /** For numbering the lines. */
  fen: string;
  onDeeper?: () => void;
  onPlay: (move: NamedMove) => void;
}

export function EngineCard({
  isOn,
  onToggle,
  beliefs,
  message,
  ending,
  isOver,
  isWaiting,
  fen,
  onDeeper,
  onPlay,
}: Props): JSX.Element {
  const analysis = message?.analysis;
  const numbered = ({ san }: NamedMove, ply: number): string =>
    ply === 0 || isWhitesPly(fen, ply) ? `${moveNumber(fen, ply)} ${san}` : san;
  const depth = analysis?.depth;
  const state = analysis ? t`depth ${depth}` : isWaiting ? t`reviewing…` : t`thinking…`;
  return (
    <div class="engine" role="group" aria-label={t`Analysis`}>
      <div class="row field-row">
        <Checkbox checked={isOn} onChange={onToggle}>
          <Trans>Engine</Trans>
        </Checkbox>
        {isOn && beliefs && (
          <Checkbox
            title={t`The engine’s reading of the secret pieces that matter, in percent`}
            checked={beliefs[0]}
            onChange={beliefs[1]}
          >
            <Trans>Beliefs</Trans>
          </Checkbox>
        )}
        {message?.done && onDeeper && (
          <button aria-label={t`Deeper`} title={t`Think for 30 seconds`} onClick={onDeeper}>
            +
          </button>
        )}
        <span class="outlook">
          <strong class="score">{analysis && scoreText(analysis.score)}</strong>
          <span class="quiet">{isOn && !isOver && !message?.error && state}</span>
        </span>
      </div>
      <div class={isOn ? "lines" : ""}>
        {isOver && <p class="ending">{ending}</p>}
        {message?.error && <p class="problem">{taskProblem(message)}</p>}
        {analysis?.lines.map(({ score, ifMarked, moves }) => (
          <button data-once onClick={() => moves[0] && onPlay(moves[0])}>
            <strong>{scoreText(score)}</strong> {ifMarked && <em>{t`if marked:`} </em>}
            {shownSan(moves.map(numbered).join(" "))}
          </button>
        ))}
      </div>
      {ending && !isOver && (
        <p class="ending quiet">
          <Trans>{ending}, but the line may go on.</Trans>
        </p>
      )}
    </div>
  );
}
