import type { JSX } from "preact";
import type { Piece } from "../../platform/api/types";
import { percent } from "../../platform/words";
import badges from "./badges.svg?raw";

export type Status = Pick<Piece, "marked" | "revealed" | "odds">;

/** By id, as in `marked-secret`. */
const DRAWINGS = new Map(
  [...badges.matchAll(/<g id="(.+?)">(.*)<\/g>/g)].map(([, id, shapes]) => [id, shapes]),
);

function Unknown({ text }: { text: string | number }): JSX.Element {
  return (
    <g class="badge unknown">
      <rect x="-21" y="-16" width="38" height="30" rx="10" />
      <text x="-2" y="8">
        {text}
      </text>
    </g>
  );
}

/** A Feint status, 36 wide. What is unknown has no badge. */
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
  if (marked === undefined)
    return showOdds && odds !== undefined ? <Unknown text={percent(odds)} /> : null;
  const knowledge = revealed ? "revealed" : deduced ? "deduced" : "secret";
  const sign = marked ? "marked" : "unmarked";
  return (
    <g
      class={`badge ${sign} ${knowledge}`}
      dangerouslySetInnerHTML={{ __html: DRAWINGS.get(`${sign}-${knowledge}`) ?? "" }}
    />
  );
}

/** Away from a board there is no piece to leave bare, so what is unknown gets a question mark. */
export function BadgeIcon({
  status,
  showOdds,
}: {
  status: Status;
  showOdds?: boolean;
}): JSX.Element {
  const { marked, odds = 0 } = status;
  const isUnknown = marked === undefined && odds > 0 && odds < 1;
  return (
    <svg class="badge-icon" viewBox="-24 -24 48 48" aria-hidden="true">
      {isUnknown && !showOdds ? <Unknown text="?" /> : <StatusBadge status={status} showOdds />}
    </svg>
  );
}
