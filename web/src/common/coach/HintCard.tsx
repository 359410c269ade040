import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ask } from "../../platform/api/client";
import { withoutSuffix } from "../../platform/api/study";
import { traitsOf } from "../../platform/api/traits";
import type { Position, Snapshot, Square } from "../../platform/api/types";
import { useTasks } from "../../platform/api/useTasks";
import { pieceName } from "../../platform/names";
import { useRequest } from "../../platform/useRequest";
import type { Arrow } from "../../ui/board/Arrows";
import { piecesThatMatter } from "../../ui/board/odds";
import { oddsText } from "../../ui/board/OddsNote";
import { noteHint } from "../progress/levels";
import { DecisionCard } from "./DecisionCard";
import { taskProblem } from "./taskProblem";
import { offeredText } from "./wording";

/** What a hint adds to the board. */
export interface Advice {
  arrows?: Arrow[];
  beliefs?: Record<Square, number>;
}

interface Props {
  /** As the player to move sees it. The engine is told nothing else. */
  game: Snapshot;
  token?: string;
  /** The move itself, and not only the piece to look at. */
  isWhole: boolean;
  onAdvice: (advice: Advice) => void;
}

export function HintCard({ game, token, isWhole, onAdvice }: Props): JSX.Element {
  const { id, variant, history: moves, turn: viewer, pieces } = game;
  const { hasMarks } = traitsOf(variant);
  const start = useRequest(id, () => ask<Position>(`/games/${id}/positions/0`, token));
  const place = start.answer && { variant, fen: start.answer.fen, moves, viewer };
  const [thought] = useTasks(place ? [{ task: "analyse", ...place, seconds: 0.8 }] : []);
  const analysis = thought?.done ? thought.analysis : undefined;
  const best = analysis?.lines[0]?.moves[0];
  const [weighed] = useTasks(
    hasMarks && isWhole && best ? [{ task: "decide", ...place, move: best.move }] : [],
  );

  const square = best?.move.slice(0, 2) ?? "";
  useEffect(() => {
    if (!best) return;
    noteHint(id);
    const move = isWhole ? withoutSuffix(best.move) : square + square;
    onAdvice({ arrows: [{ move, tone: "best" }], beliefs: analysis?.beliefs });
    // eslint-disable-next-line react-hooks/exhaustive-deps -- all the rest follows from these
  }, [best, isWhole]);

  function advice(): string {
    const type = pieces.find((it) => it.square === square)?.type;
    if (!best || !type) return start.problem || taskProblem(thought) || t`Thinking…`;
    const [move, piece] = [offeredText(best.san), pieceName(type)];
    return isWhole
      ? t`The engine would play ${move}.`
      : t`Look at your ${piece} on ${square}. Press Hint again for the move.`;
  }
  const readings = piecesThatMatter(pieces).flatMap(({ square, type, odds }) => {
    const belief = odds === undefined ? undefined : analysis?.beliefs[square];
    if (belief === undefined) return [];
    const [piece, chance] = [pieceName(type), oddsText(belief)];
    return t`The engine reads the ${piece} on ${square} as ${chance} marked.`;
  });
  return (
    <div class="stack tight hint">
      <section class="card stack tight" role="status" aria-label={t`Hint`}>
        <strong>{advice()}</strong>
        {readings.map((reading) => (
          <p>{reading}</p>
        ))}
        {hasMarks && best && (
          <p class="quiet">{t`Select any enemy piece to see how the engine reads it.`}</p>
        )}
      </section>
      {weighed?.dilemma && <DecisionCard dilemma={weighed.dilemma} />}
    </div>
  );
}
