import { useEffect, useState } from "preact/hooks";
import { ask } from "../api/client";
import type { Position } from "../api/types";
import { sentence } from "../shared/words";
import type { Table } from "./table";

export interface Review {
  /** The ply being looked at. */
  ply: number;
  /** An earlier position; undefined at the present one. */
  past?: Position;
  goTo: (ply: number) => void;
}

/** Stepping through the game, by the move list. A new move comes back to the present. */
export function useReview({ game, token, tell }: Table): Review {
  const latest = game.history.length;
  const [choice, setChoice] = useState<{ ply: number; latest: number }>();
  const [loaded, setLoaded] = useState<Position>();
  const ply = choice?.latest === latest ? choice.ply : latest;
  const goTo = (wanted: number): void =>
    setChoice({ ply: Math.max(0, Math.min(wanted, latest)), latest });

  useEffect(() => {
    if (ply === latest) return setLoaded(undefined);
    let wanted = true;
    ask<Position>(`/games/${game.id}/positions/${ply}`, token).then(
      (position) => wanted && setLoaded(position),
      (error: unknown) => tell(sentence(error)),
    );
    return () => void (wanted = false);
  }, [game.id, game.phase, ply, latest, token, tell]);

  return { ply, past: ply === latest ? undefined : loaded, goTo };
}
