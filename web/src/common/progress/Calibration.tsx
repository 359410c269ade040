import { plural, t } from "@lingui/macro";
import type { JSX } from "preact";
import { numberText, percentText } from "../../platform/messages/intl";
import "../../styles/drills.css";
import { pointsFor, type Reading } from "./answers";

const BANDS = 5;
const [SIDE, LEFT, TOP, FOOT] = [150, 50, 12, 36];

interface Band {
  count: number;
  /** The mean of what was said, and the share that were marked. */
  said: number;
  marked: number;
}

const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;

export function bandsOf(readings: Reading[]): Band[] {
  const bandOf = ({ said }: Reading): number => Math.min(Math.floor(said * BANDS), BANDS - 1);
  return Array.from({ length: BANDS }, (_, band) => readings.filter((it) => bandOf(it) === band))
    .filter(({ length }) => length > 0)
    .map((some) => ({
      count: some.length,
      said: mean(some.map(({ said }) => said)),
      marked: mean(some.map(({ marked }) => Number(marked))),
    }));
}

function bandText({ count, ...band }: Band): string {
  const [said, marked] = [percentText(band.said), percentText(band.marked)];
  return plural(count, {
    one: `You said about ${said} of # piece. The share that was marked: ${marked}.`,
    other: `You said about ${said} of # pieces. The share that was marked: ${marked}.`,
  });
}

/** What the player said of pieces, against how often those were marked. */
export function Calibration({ readings }: { readings: Reading[] }): JSX.Element | null {
  const count = readings.length;
  if (count === 0) return null;
  const bands = bandsOf(readings);
  const average = numberText(Math.floor(mean(readings.map(pointsFor)) + 0.5));
  const x = (share: number): number => LEFT + 1.7 * SIDE * share;
  const y = (share: number): number => TOP + SIDE * (1 - share);
  return (
    <figure>
      <svg
        class="calibration"
        viewBox={`0 0 ${x(1) + 20} ${y(0) + FOOT}`}
        role="img"
        aria-label={bands.map(bandText).join(" ")}
      >
        {[0, 0.5, 1].map((share) => (
          <>
            <path d={`M${x(0)} ${y(share)}H${x(1)}M${x(share)} ${y(0)}V${y(1)}`} />
            <text x={x(share)} y={y(0) + 18}>
              {percentText(share)}
            </text>
            <text x={x(0) - 22} y={y(share) + 4}>
              {percentText(share)}
            </text>
          </>
        ))}
        <text x={x(0.5)} y={y(0) + FOOT - 3}>
          {t`You said`}
        </text>
        <text transform={`translate(10 ${y(0.5)}) rotate(-90)`}>{t`Were marked`}</text>
        <path class="ideal" d={`M${x(0)} ${y(0)}L${x(1)} ${y(1)}`} />
        {bands.map((band) => (
          <circle cx={x(band.said)} cy={y(band.marked)} r={3 + 6 * Math.sqrt(band.count / count)}>
            <title>{bandText(band)}</title>
          </circle>
        ))}
      </svg>
      <figcaption>
        {plural(count, {
          one: `Your mean score is ${average}, over # read.`,
          other: `Your mean score is ${average}, over # reads.`,
        })}{" "}
        {t`If your odds are true, the dots settle on the dashed line.`}
      </figcaption>
    </figure>
  );
}
