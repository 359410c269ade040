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

/** Stepping through the game, by the move list or the arrow keys. A new move comes back to the present. */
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

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const typing =
        event.target instanceof Element && event.target.closest("input, select, dialog");
      if (step && !typing && !event.altKey && !event.metaKey) goTo(ply + step);
    }
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  });

  return { ply, past: ply === latest ? undefined : loaded, goTo };
}
