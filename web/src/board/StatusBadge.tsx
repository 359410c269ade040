import type { JSX } from "preact";
import type { Piece } from "../api/types";
import { percent } from "../shared/words";

export type Status = Pick<Piece, "marked" | "revealed" | "odds">;

const SWORD = "M10.5-10.5L9.5-4 0 5l3 3-2 2-4.5-4.5L-9 11l-2-2 5.5-5.5L-10-1l2-2 3 3 9-9.5z";

/**
 * A Feint status, 40 wide. A sword or a slashed ring says which; a circle, a square or a diamond
 * says whether it is secret, revealed or deduced.
 */
export function StatusBadge({
  status,
  showOdds,
}: {
  status: Status;
  showOdds?: boolean;
}): JSX.Element | null {
  const { odds, revealed } = status;
  const deduced = odds === 0 || odds === 1;
  const marked = deduced ? odds === 1 : status.marked;
  if (marked === undefined) {
    if (odds === undefined) return null;
    return (
      <g class="badge unknown">
        <circle r={showOdds ? 18 : 13} />
        <text y="7">{showOdds ? percent(odds) : "?"}</text>
      </g>
    );
  }
  return (
    <g
      class={`badge ${marked ? "marked" : "unmarked"} ${revealed ? "revealed" : deduced ? "deduced" : "secret"}`}
    >
      {revealed && <rect class="plate" x="-17" y="-17" width="34" height="34" rx="3" />}
      {deduced && <path class="plate" d="M0-22L22 0 0 22-22 0z" />}
      {!revealed && !deduced && <circle class="plate" r="17" />}
      <path class="sign" d={marked ? SWORD : "M-8 0a8 8 0 1016 0 8 8 0 10-16 0M-9 9L9-9"} />
    </g>
  );
}

export function BadgeIcon({ status }: { status: Status }): JSX.Element {
  return (
    <svg class="badge-icon" viewBox="-24 -24 48 48" aria-hidden="true">
      <StatusBadge status={status} />
    </svg>
  );
}
