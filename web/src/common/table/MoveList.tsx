import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Position } from "../../platform/api/types";
import { shownSan } from "../../platform/messages/notation";
import type { Review } from "./useReview";

export function MoveList({ game, review }: { game: Position; review: Review }): JSX.Element {
  const { ply, goTo } = review;
  const latest = game.history.length;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // scrollIntoView would move the whole page on a phone.
    const current = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    list.current?.scrollTo(0, (current?.offsetTop ?? 0) - list.current.clientHeight / 2);
  }, [ply]);

  // Counted from White's first move of a usual game, since a set-up one can start anywhere.
  const first = 2 * (game.moveNumber - 1) + (game.turn === "black" ? 1 : 0) - latest;
  const rows = new Map<number, JSX.Element[]>();
  game.history.forEach((san, index) => {
    const number = Math.floor((first + index) / 2) + 1;
    const isCurrent = index + 1 === ply;
    const button = (
      <button
        class={(first + index) % 2 ? "black" : "white"}
        aria-current={isCurrent}
        tabIndex={index + 1 === Math.max(ply, 1) ? 0 : -1}
        onClick={() => goTo(index + 1)}
      >
        {shownSan(san)}
      </button>
    );
    rows.set(number, [...(rows.get(number) ?? []), button]);
  });

  return (
    <section class="card moves" aria-label={t`Moves`}>
      <ol ref={list} data-empty={t`No moves yet.`}>
        {[...rows].map(([number, buttons]) => (
          <li key={number}>
            <span>{number}</span>
            {buttons}
          </li>
        ))}
      </ol>
    </section>
  );
}
