import type { JSX } from "preact";
import type { OddsHistory } from "../../../platform/api/study";
import type { Color } from "../../../platform/api/types";
import { capital } from "../../../platform/words";
import { PieceIcon } from "../../../ui/board/PieceArt";
import { BadgeIcon } from "../../../ui/board/StatusBadge";

interface Props {
  odds: OddsHistory[];
  plies: number;
  /** The ply on the board. */
  current: number;
}

function Spark({
  history,
  plies,
  current,
}: Omit<Props, "odds"> & { history: OddsHistory }): JSX.Element {
  const { id, color, type, marked, counted, believed } = history;
  const points = (chances: number[]): string =>
    chances.map((chance, ply) => `${(ply / plies) * 100},${2 + (1 - chance) * 26}`).join(" ");
  const percent = (chance = 0): string => `${Math.round(chance * 100)}%`;
  return (
    <li>
      <PieceIcon color={color} type={type} />
      <span>{id}</span>
      <BadgeIcon status={marked === null ? { odds: 0.5 } : { marked }} />
      <svg
        class="spark"
        viewBox="0 0 100 30"
        preserveAspectRatio="none"
        role="img"
        aria-label={`The ${type} from ${id} looked ${percent(believed[0])} marked at first, and ${percent(believed.at(-1))} at last`}
      >
        <polyline class="counted" points={points(counted)} />
        <polyline points={points(believed)} />
        <path class="cursor" d={`M${(current / plies) * 100} 0V30`} />
      </svg>
    </li>
  );
}

export function OddsChart({ odds, ...time }: Props): JSX.Element {
  const sideOf = (color: Color): JSX.Element => (
    <ul aria-label={`${capital(color)}’s pieces`}>
      {odds.map((history) => history.color === color && <Spark history={history} {...time} />)}
    </ul>
  );
  return (
    <>
      <p class="quiet">
        How likely each piece looked to be marked, until an attempt revealed it. The solid line is
        the engine’s reading of the play, and the dotted one is from counting alone.
      </p>
      <div class="odds-chart">
        {sideOf("white")}
        {sideOf("black")}
      </div>
    </>
  );
}
