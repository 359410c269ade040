import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "../../platform/api/client";
import type { Position } from "../../platform/api/types";
import { useRequest } from "../../platform/useRequest";
import type { Table } from "./table";

export interface Review {
  /** The ply being looked at. */
  ply: number;
  /** An earlier position; undefined at the present one. */
  past?: Position;
  /** Why that position has not come, or "". */
  problem: string;
  goTo: (ply: number) => void;
}

/** Stepping through the game, by the move list. A move or a takeback comes back to the present. */
export function useReview({ game, token, keeper }: Table): Review {
  const latest = game.history.length;
  const [choice, setChoice] = useState<{ ply: number; latest: number }>();
  useLayoutEffect(() => setChoice(undefined), [latest]);
  const ply = choice?.latest === latest ? choice.ply : latest;
  const goTo = (wanted: number): void =>
    setChoice({ ply: Math.max(0, Math.min(wanted, latest)), latest });

  const { answer, isCurrent, problem } = useRequest(
    ply === latest ? undefined : String([ply, game.version, token]),
    () => keeper?.positionAt(ply) ?? ask<Position>(`/games/${game.id}/positions/${ply}`, token),
  );
  // The board keeps the position before until the next has come.
  const past = useRef<Position>();
  if (ply === latest) past.current = undefined;
  else if (isCurrent) past.current = answer;
  return { ply, past: past.current, problem, goTo };
}
