import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { EmbedButton } from "../../common/embedding/EmbedButton";
import { themeName } from "../../common/solving/themes";
import type { Puzzle } from "../../platform/api/study";
import { Link, navigate } from "../../platform/router";
import { Choice } from "../../ui/Choice";
import { Select } from "../../ui/Select";
import { STUDIED_VARIANTS, type StudiedVariant } from "../../variants/guides";
import { variantTitle } from "../../variants/wording";
import { fitting, type Filter, type Results } from "./selection";

interface Props {
  variant: StudiedVariant;
  /** Of the one on the board. */
  id: string;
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
    return t`No puzzle has both that difficulty and that theme, so you get the nearest.`;
  const [solved, count] = [pool.filter(({ id }) => results[id]).length, pool.length];
  const rest =
    pool.length === 1
      ? t`No other fits, so the nearest come next.`
      : pool.every(({ id }) => id in results)
        ? t`You have tried them all.`
        : "";
  return [t`You have solved ${solved} of ${count} at the first try.`, rest].join(" ").trim();
}

export function PuzzleFilters({
  variant,
  id,
  puzzles,
  results,
  filter,
  onFilter,
}: Props): JSX.Element {
  const values = filterValues(puzzles);
  return (
    <section class="card stack" aria-label={t`Choose puzzles`}>
      <Choice<StudiedVariant>
        legend={t`Game`}
        values={STUDIED_VARIANTS}
        chosen={variant}
        label={(each) => variantTitle(each)}
        onChoose={(chosen) => navigate(`/puzzles/${chosen}`)}
      />
      <div class="pairs">
        <Select
          label={t`Difficulty`}
          options={[
            ["", t`Suit me`],
            ...values.difficulty.map((grade): [string, string] => [grade, t`${grade} of 5`]),
          ]}
          chosen={filter.difficulty}
          onChoose={(difficulty) => onFilter({ ...filter, difficulty })}
        />
        <Select
          label={t`Theme`}
          options={[
            ["", t`Any`],
            ...values.theme.map((theme): [string, string] => [theme, themeName(theme)]),
          ]}
          chosen={filter.theme}
          onChoose={(theme) => onFilter({ ...filter, theme })}
        />
      </div>
      <p role="status" class="quiet">
        {standing(fitting(puzzles, filter), results)}
      </p>
      <div class="row">
        <Link to="/drills">{t`Drills`}</Link>
        <Link to="/progress" class="grow">{t`Your progress`}</Link>
        <EmbedButton subject={{ puzzle: id }} />
      </div>
    </section>
  );
}
