import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { GLYPH_OF } from "../../../common/studies/notes";
import type { ReviewedMove } from "../../../platform/api/study";
import { COLORS } from "../../../platform/words";

const [WIDTH, HEIGHT] = [600, 150];

interface Props {
  moves: ReviewedMove[];
  /** Each player has a line of their own, since they know different things. */
  isByPlayer: boolean;
  /** The index of the move on the board, or -1. */
  current: number;
  onPick: (index: number) => void;
}

export function ChanceGraph({ moves, isByPlayer, current, onPick }: Props): JSX.Element {
  const x = (plies: number): number => (plies / moves.length) * WIDTH;
  const y = (chance: number): number => 5 + (1 - chance) * (HEIGHT - 10);
  const pointsOf = (color?: string): string =>
    moves
      .flatMap((move, index) => {
        if (color && move.color !== color) return [];
        const after = `${x(index + 1)},${y(move.actual.chance)}`;
        return color || index === 0 ? [`${x(index)},${y(move.best.chance)}`, after] : [after];
      })
      .join(" ");
  function pick(event: JSX.TargetedMouseEvent<SVGSVGElement>): void {
    const box = event.currentTarget.getBoundingClientRect();
    onPick(Math.round(((event.clientX - box.left) / box.width) * moves.length) - 1);
  }

  return (
    <figure>
      <svg
        class="graph"
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={t`White’s winning chances, move by move`}
        onClick={pick}
      >
        {isByPlayer ? (
          COLORS.map((color) => <polyline class={color} points={pointsOf(color)} />)
        ) : (
          <polygon points={`0,${HEIGHT} ${pointsOf()} ${WIDTH},${HEIGHT}`} />
        )}
        <path class="level" d={`M0 ${HEIGHT / 2}H${WIDTH}`} />
        {current >= 0 && <path class="cursor" d={`M${x(current + 1)} 0V${HEIGHT}`} />}
        {moves.map(
          ({ judgement, actual }, index) =>
            judgement !== "sound" && (
              <circle
                class={`glyph-${GLYPH_OF[judgement]}`}
                cx={x(index + 1)}
                cy={y(actual.chance)}
                r="4.5"
              />
            ),
        )}
      </svg>
      <figcaption>
        {t`White’s winning chances, from 0% at the bottom to 100% at the top.`}{" "}
        {isByPlayer &&
          t`The white line is by what White knew, and the black line by what Black knew.`}
      </figcaption>
    </figure>
  );
}
