import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { DRILL_KINDS } from "../../common/progress/answers";
import { recordFirst } from "../../common/progress/tries";
import { DrillBoard } from "../../common/solving/DrillBoard";
import { loadDrills } from "../../common/solving/drills";
import type { Onward } from "../../common/solving/onward";
import { Opening } from "../../common/solving/Opening";
import { PuzzleBoard } from "../../common/solving/PuzzleBoard";
import { ask } from "../../platform/api/client";
import type { Puzzle } from "../../platform/api/study";
import { Link, navigate, redirect, useTitle } from "../../platform/router";
import { keys } from "../../platform/storage/keys";
import { useStorage } from "../../platform/storage/storage";
import { useRequest } from "../../platform/useRequest";
import { variantTitle } from "../../variants/wording";
import { DailyResult, resultsOn, type Part } from "./DailyResult";
import { isServed, pickFor, today } from "./day";

/** To the day's other part if that is still to be tried, and otherwise home. */
function onwardTo(part: Part, day: string): Onward {
  if (resultsOn(day)[part]) return { label: t`Home`, go: () => navigate("/") };
  const label = part === "drill" ? t`Daily drill` : t`Daily puzzle`;
  return { label, go: () => navigate(`/daily/${part}/${day}`) };
}

function ResultCard({ part, day }: { part: Part; day: string }): JSX.Element | null {
  if (!resultsOn(day)[part]) return null;
  return (
    <section class="card stack" aria-label={t`Share your result`}>
      <DailyResult day={day} />
      <Link to={`/${part}s`}>{part === "drill" ? t`More drills` : t`More puzzles`}</Link>
    </section>
  );
}

function DailyPuzzle({ day }: { day: string }): JSX.Element {
  const { answer: puzzle, problem } = useRequest(day, async () => {
    const { puzzles } = await ask<{ puzzles: Puzzle[] }>("/puzzles");
    return pickFor(
      day,
      puzzles.sort((a, b) => (a.id < b.id ? -1 : 1)),
    );
  });
  if (!puzzle) return <Opening problem={problem} />;
  return (
    <PuzzleBoard
      puzzle={puzzle}
      note={variantTitle(puzzle.variant)}
      onResult={(isClean) => {
        recordFirst(keys.puzzles, puzzle.id, isClean);
        recordFirst(keys.dailyPuzzles, day, isClean);
      }}
      next={() => onwardTo("drill", day)}
    >
      <ResultCard part="puzzle" day={day} />
    </PuzzleBoard>
  );
}

function DailyDrill({ day }: { day: string }): JSX.Element {
  const { answer: drill, problem } = useRequest(day, async () => {
    const kind = pickFor(day, DRILL_KINDS);
    return kind && pickFor(day, await loadDrills(kind), DRILL_KINDS.length);
  });
  if (!drill) return <Opening problem={problem} />;
  return (
    <DrillBoard
      drill={drill}
      onResult={(answer) => {
        recordFirst(keys.drills, drill.id, answer);
        recordFirst(keys.dailyDrills, day, answer);
      }}
      next={(isAnswered) => (isAnswered ? onwardTo("puzzle", day) : undefined)}
    >
      <ResultCard part="drill" day={day} />
    </DrillBoard>
  );
}

/** The day is in the address, so that neither midnight nor a shared link changes the board. */
export function DailyPage({ part, day = "" }: { part: Part; day?: string }): JSX.Element {
  useTitle(part === "drill" ? t`Daily drill` : t`Daily puzzle`);
  useStorage();
  const isKnown = isServed(day);
  useLayoutEffect(() => {
    if (!isKnown) redirect(`/daily/${part}/${today()}`);
  }, [isKnown, part]);
  if (!isKnown) return <Opening problem="" />;
  return part === "drill" ? (
    <DailyDrill key={day} day={day} />
  ) : (
    <DailyPuzzle key={day} day={day} />
  );
}
