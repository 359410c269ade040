import { t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { ask } from "../../platform/api/client";
import type { Schemas, Variant } from "../../platform/api/types";
import { dateText } from "../../platform/messages/intl";
import { useRequest } from "../../platform/useRequest";

import { variantTitle } from "../../variants/wording";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [340, 130, 36, 8];
const STEP = 50;

/** Games are evenly spaced: by time, an evening's games would stand on one line. */
export function RatingChart(props: { id: string; variant: Variant }): JSX.Element | null {
  const path = `/players/${props.id}/ratings?variant=${props.variant}`;
  const { answer, isCurrent } = useRequest(path, () =>
    ask<{ points: Schemas["RatingPoint"][] }>(path),
  );
  const points = (isCurrent && answer?.points) || [];
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;
  const ratings = points.map(({ rating }) => rating);
  const low = STEP * Math.floor((Math.min(...ratings) - 1) / STEP);
  const high = STEP * Math.ceil((Math.max(...ratings) + 1) / STEP);
  const x = (index: number): number =>
    LEFT + (WIDTH - LEFT - MARGIN) * (points.length > 1 ? index / (points.length - 1) : 1);
  const y = (rating: number): number =>
    MARGIN + ((HEIGHT - 2 * MARGIN) * (high - rating)) / (high - low);
  const title = variantTitle(props.variant);
  const [firstRating, lastRating] = [first.rating, last.rating];
  const [firstDate, lastDate] = [dateText(first.time), dateText(last.time)];
  return (
    <figure>
      <svg
        class="rating-chart"
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={t`${title} rating, from ${firstRating} to ${lastRating}`}
      >
        {[low, (low + high) / 2, high].map((level) => (
          <>
            <path d={`M${LEFT} ${y(level)}H${WIDTH}`} />
            <text x={LEFT - 5} y={y(level) + 4}>
              {level}
            </text>
          </>
        ))}
        <polyline points={ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(" ")} />
        <circle cx={x(points.length - 1)} cy={y(last.rating)} r="3.5" />
      </svg>
      <figcaption>
        <Trans>
          After each rated game. The first: {firstDate}. The last: {lastDate}.
        </Trans>
      </figcaption>
    </figure>
  );
}
