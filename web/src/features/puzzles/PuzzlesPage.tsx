import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { recordFirst } from "../../common/progress/tries";
import { PuzzleBoard } from "../../common/solving/PuzzleBoard";
import { ask } from "../../platform/api/client";
import type { Puzzle } from "../../platform/api/study";
import { navigate, redirect, useQuery, useTitle } from "../../platform/router";
import { keys, tabKeys } from "../../platform/storage/keys";
import { useStored } from "../../platform/storage/storage";
import { useRequest } from "../../platform/useRequest";
import type { StudiedVariant } from "../../variants/guides";
import { variantTitle } from "../../variants/wording";
import { filterValues, PuzzleFilters } from "./PuzzleFilters";
import { nextPuzzle, type Filter } from "./selection";

function pathOf({ variant, id }: Puzzle, filter: Filter): string {
  const query = new URLSearchParams(Object.entries(filter).filter(([, value]) => value));
  return `/puzzles/${variant}/${id}?${query}`.replace(/\?$/, "");
}

function recordText(wasClean: boolean | undefined): string {
  if (wasClean === undefined) return t`new to you`;
  return wasClean ? t`first try: solved` : t`first try: missed`;
}

/** The puzzle and the filter are both in the address, and so outlast a reload and Back. */
export function PuzzlesPage({
  variant,
  id,
}: {
  variant: StudiedVariant;
  id?: string;
}): JSX.Element {
  const game = variantTitle(variant);
  useTitle(t`${game} puzzles`);
  const { answer, isCurrent, problem } = useRequest(variant, () =>
    ask<{ puzzles: Puzzle[] }>(`/puzzles?variant=${variant}`),
  );
  const puzzles = answer?.puzzles ?? [];
  const [results] = useStored(keys.puzzles);
  const query = useQuery();
  const asked = (part: keyof Filter): string =>
    filterValues(puzzles)[part].find((value) => value === query.get(part)) ?? "";
  const filter = { difficulty: asked("difficulty"), theme: asked("theme") };

  // While the other game's puzzles are on their way the last one stays, and so does the focus.
  const shown = useRef<Puzzle>();
  if (isCurrent)
    shown.current =
      puzzles.find((each) => each.id === id) ??
      nextPuzzle(puzzles, filter, results, tabKeys.passedPuzzles.get());
  const puzzle = shown.current;
  const [standIn, setStandIn] = useState<string>();
  const correction = isCurrent && puzzle && puzzle.id !== id ? pathOf(puzzle, filter) : undefined;
  useLayoutEffect(() => {
    if (!correction) return;
    setStandIn(id && shown.current?.id);
    redirect(correction);
  }, [correction, id]);

  if (!puzzle)
    return (
      <p role="status" class="page quiet">
        {problem || (isCurrent ? t`There are no puzzles.` : t`Opening…`)}
      </p>
    );

  const advance = (wanted: Filter): void => {
    const seen = [...tabKeys.passedPuzzles.get().filter((each) => each !== puzzle.id), puzzle.id];
    tabKeys.passedPuzzles.set(seen);
    setStandIn(undefined);
    navigate(pathOf(nextPuzzle(puzzles, wanted, results, seen) ?? puzzle, wanted));
  };
  return (
    <PuzzleBoard
      puzzle={puzzle}
      note={recordText(results[puzzle.id])}
      notice={standIn === puzzle.id ? t`There is no such puzzle, so here is another.` : ""}
      problem={problem}
      onResult={(isClean) => recordFirst(keys.puzzles, puzzle.id, isClean)}
      next={(isSolved) => ({
        label: isSolved ? t`Next puzzle` : t`Skip`,
        go: () => advance(filter),
      })}
    >
      <PuzzleFilters {...{ variant, puzzles, results, filter }} id={puzzle.id} onFilter={advance} />
    </PuzzleBoard>
  );
}
