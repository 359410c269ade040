import { plural, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { usePath } from "../../platform/router";
import { goToNext, useMyGames } from "./myGames";

/** The header's count of the games that wait for the player. */
export function DueCount(): JSX.Element | null {
  const { due } = useMyGames();
  const path = usePath();
  if (due.length === 0) return null;
  const count = due.length;
  const label = plural(count, { one: "# game waits for you", other: "# games wait for you" });
  return (
    <button
      class="due"
      aria-label={label}
      title={label}
      data-once
      onClick={() => goToNext(due, path)}
    >
      <span>{count}</span>
    </button>
  );
}

export function NextGameButton({ current }: { current: string }): JSX.Element | null {
  const others = useMyGames().due.filter(({ id }) => id !== current);
  const count = others.length;
  if (count === 0) return null;
  return (
    <button class="primary" data-once onClick={() => goToNext(others, "")}>
      <Trans>Next game ({count})</Trans>
    </button>
  );
}
