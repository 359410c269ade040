import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ask } from "../api/client";
import type { Puzzle, StudiedVariant } from "../api/study";
import { Choice } from "../shared/Choice";
import { navigate, useTitle } from "../shared/router";
import { Select } from "../shared/Select";
import { load, useStored } from "../shared/storage";
import { sentence, VARIANT_NAMES } from "../shared/words";
import { PuzzleBoard, themeName } from "./PuzzleBoard";

/** By puzzle id: whether the first try was clean. */
type Results = Record<string, boolean>;

interface Filter {
  difficulty: string;
  theme: string;
}

const ANY: Filter = { difficulty: "", theme: "" };

function fitting(puzzles: Puzzle[], { difficulty, theme }: Filter): Puzzle[] {
  return puzzles.filter(
    (puzzle) =>
      (!difficulty || puzzle.difficulty === Number(difficulty)) &&
      (!theme || puzzle.themes.includes(theme)),
  );
}

/** One not yet tried, or else one that was failed. It gets harder with success, and easier with failure. */
function nextOf(puzzles: Puzzle[], results: Results, skipped: string[]): Puzzle | undefined {
  const form = puzzles.reduce(
    (sum, { id }) => sum + (results[id] === undefined ? 0 : results[id] ? 1 : -1),
    0,
  );
  const aim = 1 + Math.max(0, form) / 4;
  const cost = ({ id, difficulty }: Puzzle): number =>
    Math.abs(difficulty - aim) +
    (results[id] === undefined ? 0 : results[id] ? 200 : 100) +
    1000 * (skipped.lastIndexOf(id) + 1);
  return [...puzzles].sort((a, b) => cost(a) - cost(b) || a.id.localeCompare(b.id))[0];
}

function Trainer({
  variant,
  id,
  puzzles,
}: {
  variant: StudiedVariant;
  id?: string;
  puzzles: Puzzle[];
}): JSX.Element {
  const [results, setResults] = useStored<Results>("puzzles", {});
  const [filter, setFilter] = useState(ANY);
  const [seen, setSeen] = useState<string[]>([]);
  const [first] = useState(() => nextOf(puzzles, results, []));
  const puzzle = puzzles.find((candidate) => candidate.id === id) ?? first;
  if (!puzzle) return <p class="page">There are no puzzles.</p>;

  function advance(wanted: Filter): void {
    const passed = [...seen, puzzle?.id ?? ""];
    const next = nextOf(fitting(puzzles, wanted), results, passed);
    setFilter(wanted);
    setSeen(passed);
    if (next) navigate(`/puzzles/${variant}/${next.id}`);
  }
  const themes = [...new Set(puzzles.flatMap((each) => each.themes))].sort();
  const pool = fitting(puzzles, filter);
  return (
    <PuzzleBoard
      key={puzzle.id}
      puzzle={puzzle}
      notice={id && id !== puzzle.id ? "There is no such puzzle, so here is another." : ""}
      onResult={(isClean) => setResults({ ...load<Results>("puzzles", {}), [puzzle.id]: isClean })}
      onNext={() => advance(filter)}
    >
      <section class="card stack" aria-label="Choose puzzles">
        <Choice<StudiedVariant>
          legend="Game"
          values={["feint", "feeble"]}
          chosen={variant}
          label={(each) => VARIANT_NAMES[each]}
          onChoose={(chosen) => navigate(`/puzzles/${chosen}`)}
        />
        <div class="pairs">
          <Select
            label="Difficulty"
            options={[
              ["", "Suit me"],
              ...["1", "2", "3", "4", "5"].map((grade): [string, string] => [
                grade,
                `${grade} of 5`,
              ]),
            ]}
            chosen={filter.difficulty}
            onChoose={(difficulty) => advance({ ...filter, difficulty })}
          />
          <Select
            label="Theme"
            options={[
              ["", "Any"],
              ...themes.map((theme): [string, string] => [theme, themeName(theme)]),
            ]}
            chosen={filter.theme}
            onChoose={(theme) => advance({ ...filter, theme })}
          />
        </div>
        <p role="status" class="quiet">
          {pool.length === 0
            ? "No puzzle has both that difficulty and that theme."
            : `You have solved ${pool.filter((each) => results[each.id]).length} of ${pool.length} unaided.`}
        </p>
      </section>
    </PuzzleBoard>
  );
}

export function PuzzlesPage({
  variant,
  id,
}: {
  variant: StudiedVariant;
  id?: string;
}): JSX.Element {
  useTitle(`${VARIANT_NAMES[variant]} puzzles`);
  const [puzzles, setPuzzles] = useState<Puzzle[]>();
  const [problem, setProblem] = useState("");
  useEffect(() => {
    ask<{ puzzles: Puzzle[] }>(`/puzzles?variant=${variant}`).then(
      (answer) => setPuzzles(answer.puzzles),
      (error: unknown) => setProblem(sentence(error)),
    );
  }, [variant]);
  return puzzles ? (
    <Trainer variant={variant} id={id} puzzles={puzzles} />
  ) : (
    <p class="page quiet">{problem || "Opening…"}</p>
  );
}
