import type { JSX } from "preact";
import { themeName } from "../../common/solving/themes";
import type { Puzzle } from "../../platform/api/study";
import { navigate } from "../../platform/router";
import { Choice } from "../../ui/Choice";
import { Select } from "../../ui/Select";
import { STUDIED_VARIANTS, type StudiedVariant } from "../../variants/guides";
import { variantTitle } from "../../variants/wording";
import { fitting, type Filter, type Results } from "./selection";

interface Props {
  variant: StudiedVariant;
  puzzles: Puzzle[];
  results: Results;
  filter: Filter;
  onFilter: (filter: Filter) => void;
}

/** The values that each part of a filter can take. */
export function filterValues(puzzles: Puzzle[]): Record<keyof Filter, string[]> {
  const distinct = (values: string[]): string[] => [...new Set(values)].sort();
  return {
    difficulty: distinct(puzzles.map(({ difficulty }) => String(difficulty))),
    theme: distinct(puzzles.flatMap(({ themes }) => themes)),
  };
}

function standing(pool: Puzzle[], results: Results): string {
  if (pool.length === 0)
    return "No puzzle has both that difficulty and that theme, so you get the nearest.";
  const solved = pool.filter(({ id }) => results[id]).length;
  const rest =
    pool.length === 1
      ? " No other fits, so the nearest come next."
      : pool.every(({ id }) => id in results)
        ? " You have tried them all."
        : "";
  return `You have solved ${solved} of ${pool.length} at the first try.${rest}`;
}

export function PuzzleFilters({ variant, puzzles, results, filter, onFilter }: Props): JSX.Element {
  const values = filterValues(puzzles);
  return (
    <section class="card stack" aria-label="Choose puzzles">
      <Choice<StudiedVariant>
        legend="Game"
        values={STUDIED_VARIANTS}
        chosen={variant}
        label={(each) => variantTitle(each)}
        onChoose={(chosen) => navigate(`/puzzles/${chosen}`)}
      />
      <div class="pairs">
        <Select
          label="Difficulty"
          options={[
            ["", "Suit me"],
            ...values.difficulty.map((grade): [string, string] => [grade, `${grade} of 5`]),
          ]}
          chosen={filter.difficulty}
          onChoose={(difficulty) => onFilter({ ...filter, difficulty })}
        />
        <Select
          label="Theme"
          options={[
            ["", "Any"],
            ...values.theme.map((theme): [string, string] => [theme, themeName(theme)]),
          ]}
          chosen={filter.theme}
          onChoose={(theme) => onFilter({ ...filter, theme })}
        />
      </div>
      <p role="status" class="quiet">
        {standing(fitting(puzzles, filter), results)}
      </p>
    </section>
  );
}
