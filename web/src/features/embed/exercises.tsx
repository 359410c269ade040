import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { DrillBoard } from "../../common/solving/DrillBoard";
import { loadDrill } from "../../common/solving/drills";
import { PuzzleBoard } from "../../common/solving/PuzzleBoard";
import { ask } from "../../platform/api/client";
import type { Puzzle } from "../../platform/api/study";
import { useRepeatShield } from "../../platform/repeats";
import { useRequest } from "../../platform/useRequest";
import "../../styles/learn.css";
import { connect } from "./application";
import { AppLink } from "./AppLink";
import { Waiting } from "./Waiting";

export function EmbeddedPuzzle({ id }: { id: string }): JSX.Element {
  useRepeatShield();
  const {
    answer: puzzle,
    isCurrent,
    problem,
  } = useRequest(id, async () => {
    await connect();
    const { puzzles } = await ask<{ puzzles: Puzzle[] }>("/puzzles");
    return puzzles.find((each) => each.id === id);
  });
  if (!puzzle) return <Waiting problem={isCurrent ? t`There is no such puzzle.` : problem} />;
  return (
    <PuzzleBoard puzzle={puzzle}>
      <AppLink to={`/puzzles/${puzzle.variant}/${id}`} />
    </PuzzleBoard>
  );
}

export function EmbeddedDrill({ id }: { id: string }): JSX.Element {
  const {
    answer: drill,
    isCurrent,
    problem,
  } = useRequest(id, async () => (await Promise.all([loadDrill(id), connect()]))[0]);
  if (!drill) return <Waiting problem={isCurrent ? t`There is no such drill.` : problem} />;
  return (
    <DrillBoard drill={drill}>
      <AppLink to={`/drills/${drill.kind}/${id}`} />
    </DrillBoard>
  );
}
