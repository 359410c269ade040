import type { JSX } from "preact";
import type { Color, Summary } from "../../platform/api/types";
import type { BoardSet } from "../../platform/appearance";
import { angleOf, centreOf, rowsOf } from "./geometry";
import { PieceArt } from "./PieceArt";

/** A game's public placement, for lists: one path for the squares, and nothing that moves. */
export function MiniBoard({
  board: { size, pieces },
  bottom = "white",
  set,
}: {
  board: Summary["board"];
  bottom?: Color;
  /** In place of the chosen colours. */
  set?: BoardSet;
}): JSX.Element {
  const frame = { size, bottom };
  const darkSquares = rowsOf(frame).flatMap((row, y) =>
    row.map((_, x) => ((x + y) % 2 === 0 ? "" : `M${x * 100} ${y * 100}h100v100h-100z`)),
  );
  return (
    <svg
      class="mini-board"
      data-board={set}
      viewBox={`0 0 ${size * 100} ${size * 100}`}
      aria-hidden="true"
    >
      <path class="dark" d={darkSquares.join("")} />
      {pieces.map(({ square, color, type, facing }) => {
        const { x, y } = centreOf(square, frame);
        return (
          <g key={square} transform={`translate(${x * 100} ${y * 100})`}>
            {facing && (
              <g class={`facing ${color}`} transform={`rotate(${angleOf(facing, frame)})`}>
                <path class="pointer" d="M0-60L22-30H-22z" />
                <circle r="38" />
              </g>
            )}
            <PieceArt color={color} type={type} width={facing ? 74 : 100} />
          </g>
        );
      })}
    </svg>
  );
}
