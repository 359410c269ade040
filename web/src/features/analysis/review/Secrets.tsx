import { plural, t } from "@lingui/macro";
import type { JSX } from "preact";
import type { OddsHistory } from "../../../platform/api/study";
import { percentText } from "../../../platform/messages/intl";
import { colorName, pieceName } from "../../../platform/names";
import { COLORS } from "../../../platform/words";
import { PieceIcon } from "../../../ui/board/PieceArt";
import { BadgeIcon } from "../../../ui/board/StatusBadge";
import { deceitsOf, fateOf } from "./findings";
import { moveLabel } from "./MoveButton";
import type { Tour } from "./useTour";

interface Props {
  tour: Tour;
  history: OddsHistory;
}

function fateText({ tour, history }: Props): string {
  const fate = fateOf(history);
  if (!("ply" in fate))
    return fate.how === "kept" ? t`It kept its secret.` : t`It was no surprise.`;
  const move = moveLabel(tour, fate.ply);
  return fate.how === "read" ? t`Given away by ${move}.` : t`Revealed by ${move}.`;
}

function earningsText({ tour, history }: Props): string {
  const deceits = deceitsOf(history, tour.review.moves);
  if (deceits === 0) return t`The secret earned nothing.`;
  if (!history.marked)
    return plural(deceits, {
      one: "It earned # believed bluff.",
      other: "It earned # believed bluffs.",
    });
  const calls = plural(deceits, { one: "It drew # wrong call.", other: "It drew # wrong calls." });
  const piece = history.took && pieceName(history.took);
  return piece ? `${calls} ${t`It took a ${piece}.`}` : calls;
}

function Secret(props: Props): JSX.Element {
  const { id, color, type, marked, counted, believed } = props.history;
  const x = (ply: number): number => (ply / props.tour.review.moves.length) * 100;
  const points = (chances: number[]): string =>
    chances.map((chance, ply) => `${x(ply)},${2 + (1 - chance) * 26}`).join(" ");
  const piece = pieceName(type);
  const [first, last] = [believed[0], believed.at(-1)].map((chance = 0) => percentText(chance));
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
        aria-label={t`The ${piece} from ${id} looked ${first} marked at first, and ${last} at last`}
      >
        <polyline class="counted" points={points(counted)} />
        <polyline points={points(believed)} />
        <path class="cursor" d={`M${x(props.tour.pliesPlayed)} 0V30`} />
      </svg>
      {props.tour.review.markings && (
        <small>
          {fateText(props)} {marked !== null && earningsText(props)}
        </small>
      )}
    </li>
  );
}

/** For each piece: how it looked, when its secret was lost, and what that had earned. */
export function Secrets({ tour }: { tour: Tour }): JSX.Element {
  return (
    <>
      <h3>{t`Secrets`}</h3>
      <p class="quiet">
        {t`How likely each piece looked to be marked, until an attempt revealed it. The solid line is the engine’s reading of the play, and the dotted one is from counting alone.`}
      </p>
      <div class="odds-chart">
        {COLORS.map((color) => {
          const side = colorName(color);
          return (
            <ul aria-label={t`${side}’s pieces`}>
              {tour.review.odds.map(
                (history) => history.color === color && <Secret tour={tour} history={history} />,
              )}
            </ul>
          );
        })}
      </div>
    </>
  );
}
