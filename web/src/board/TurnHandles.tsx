import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Facing, Piece } from "../api/types";
import { attackText, FACING_NAMES } from "../shared/words";
import { angleOf, centreOf, placeHandles, type Frame } from "./geometry";

interface Props {
  piece: Piece;
  frame: Frame;
  isAllowed: (facing: Facing) => boolean;
  onPreview: (facing: Facing | undefined) => void;
  onTurn: (facing: Facing) => void;
}

/** The board handles pointers, so that a press can slide between handles; these handle the keyboard. */
export function TurnHandles({ piece, frame, isAllowed, onPreview, onTurn }: Props): JSX.Element {
  const { size, bottom } = frame;
  const handles = useMemo(() => {
    const shown = { size, bottom };
    const turns = Object.entries(piece.turns ?? {}) as [Facing, string[]][];
    const angles = turns.map(([facing]) => angleOf(facing, shown));
    const attacked = piece.attacks.map((square) => centreOf(square, shown));
    const places = placeHandles(centreOf(piece.square, shown), angles, attacked, size);
    return turns.map(([facing, attacks], i) => ({ facing, attacks, place: places[i] }));
  }, [piece, size, bottom]);
  const centre = centreOf(piece.square, frame);
  const pulledIn = (from: number, to: number): string =>
    `${((from + (to - from) * 0.9) / size) * 100}%`;

  return (
    <div role="group" aria-label={`Turn the ${piece.type} on ${piece.square}`}>
      {handles.map(({ facing, attacks, place = centre }) => (
        <button
          key={facing}
          class={isAllowed(facing) ? "handle" : "handle barred"}
          data-turn={facing}
          style={{ left: pulledIn(centre.x, place.x), top: pulledIn(centre.y, place.y) }}
          aria-label={`Turn ${FACING_NAMES[facing]}: ${isAllowed(facing) ? attackText(attacks) : "barred"}`}
          onFocus={() => onPreview(facing)}
          onBlur={() => onPreview(undefined)}
          onClick={(event) => event.detail === 0 && onTurn(facing)}
        >
          <svg viewBox="-20 -20 40 40" aria-hidden="true">
            <path d="M0-15L11-1H4V13H-4V-1h-7z" transform={`rotate(${angleOf(facing, frame)})`} />
            {!isAllowed(facing) && <path class="bar" d="M-14 14L14-14" />}
          </svg>
        </button>
      ))}
    </div>
  );
}
