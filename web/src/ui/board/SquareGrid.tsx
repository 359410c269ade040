import { t } from "@lingui/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Position, Square } from "../../platform/api/types";
import { pieceText } from "../../platform/words";
import type { Marks } from "./BoardDrawing";
import { centreOf, rowsOf, squareAt, type Frame } from "./geometry";

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

interface Props extends Marks {
  position: Position;
  frame: Frame;
  onPress: (square: Square) => void;
}

function labelOf(square: Square, { position, targets, notes }: Props): string {
  const piece = position.pieces.find((candidate) => candidate.square === square);
  const note = piece && notes?.[piece.id];
  return [
    square,
    piece ? pieceText(piece) : t`empty`,
    Object.values(position.thrones ?? {}).includes(square) && t`throne`,
    targets?.includes(square) && t`can move here`,
    note && t`note: ${note}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** The board for the keyboard and for screen readers: clear cells that lie over the drawing. */
export function SquareGrid(props: Props): JSX.Element {
  const { frame, selected, onPress } = props;
  const [cursor, setCursor] = useState(squareAt({ x: 3, y: frame.size - 2 }, frame));

  function onKeyDown(event: JSX.TargetedKeyboardEvent<HTMLElement>, square: Square): void {
    const arrow = ARROWS[event.key];
    if (arrow) {
      const { x, y } = centreOf(square, frame);
      const next = squareAt({ x: x + arrow[0], y: y + arrow[1] }, frame);
      event.currentTarget
        .closest(".grid")
        ?.querySelector<HTMLElement>(`[data-square="${next}"]`)
        ?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      onPress(square);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div
      class="grid"
      role="grid"
      aria-label={t`Board. Arrow keys move, and Enter picks up or puts down.`}
    >
      {rowsOf(frame).map((row) => (
        <div role="row" key={row[0]}>
          {row.map((square) => (
            <div
              key={square}
              role="gridcell"
              data-square={square}
              tabIndex={square === cursor ? 0 : -1}
              aria-label={labelOf(square, props)}
              aria-selected={square === selected}
              onFocus={() => setCursor(square)}
              onKeyDown={(event) => onKeyDown(event, square)}
              onClick={(event) => event.detail === 0 && onPress(square)}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
