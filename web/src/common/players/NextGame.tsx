import type { JSX } from "preact";
import { usePath } from "../../platform/router";
import { counted } from "../../platform/words";
import { goToNext, useMyGames } from "./myGames";

/** The header's count of the games that wait for the player. */
export function DueCount(): JSX.Element | null {
  const { due } = useMyGames();
  const path = usePath();
  if (due.length === 0) return null;
  const label = `${counted(due.length, "game waits", "games wait")} for you`;
  return (
    <button
      class="due"
      aria-label={label}
      title={label}
      data-once
      onClick={() => goToNext(due, path)}
    >
      <span>{due.length}</span>
    </button>
  );
}

export function NextGameButton({ current }: { current: string }): JSX.Element | null {
  const others = useMyGames().due.filter(({ id }) => id !== current);
  if (others.length === 0) return null;
  return (
    <button class="primary" data-once onClick={() => goToNext(others, "")}>
      Next game ({others.length})
    </button>
  );
}
