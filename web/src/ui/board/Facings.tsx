import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Facing, Piece } from "../../platform/api/types";
import { angleBetween, angleOf, centreOf, swing, type Frame } from "./geometry";

/** A pointer from the disc's rim. There is room for a longer one towards a corner. */
function pointer(angle: number, halfWidth: number): string {
  const rim = -Math.sqrt(38 ** 2 - halfWidth ** 2);
  return `M0 ${angle % 90 === 0 ? -58 : -68}L${halfWidth} ${rim}A38 38 0 00${-halfWidth} ${rim}z`;
}

/** The disc under a Feeble piece: a pointer for its facing, and a queen's second way to step. */
export function FacingDisc({
  piece,
  facing,
  frame,
}: {
  piece: Piece;
  facing: Facing;
  frame: Frame;
}): JSX.Element {
  const angle = angleOf(facing, frame);
  // Counting whole turns makes the pointer swing the short way round.
  const swung = useRef(angle);
  swung.current += swing(swung.current, angle);
  const centre = centreOf(piece.square, frame);
  const ways =
    piece.type === "queen"
      ? piece.attacks.map((to) => angleBetween(centre, centreOf(to, frame)))
      : [];
  return (
    <g class={`facing ${piece.color}`} style={{ transform: `rotate(${swung.current}deg)` }}>
      <circle r="38" />
      <path class="pointer" d={pointer(angle, 19)} />
      {ways.map(
        (way) =>
          way !== angle && (
            <path
              class="pointer second"
              d={pointer(way, 10)}
              transform={`rotate(${way - angle})`}
            />
          ),
      )}
    </g>
  );
}

/**
 * A knight's leap, from its disc to where it lands. A straight line passes between the other discs,
 * and keeps to its right so that two knights may attack each other.
 */
export function Leap({ piece, frame }: { piece: Piece; frame: Frame }): JSX.Element | null {
  const target = piece.attacks[0];
  if (piece.type !== "knight" || !piece.facing || !target) return null;
  const from = centreOf(piece.square, frame);
  const angle = angleBetween(from, centreOf(target, frame));
  return (
    <path
      class={`leap ${piece.color}`}
      d="M1.5-38V-168H-7L4-190 15-168H6.5V-38z"
      transform={`translate(${from.x * 100} ${from.y * 100}) rotate(${angle})`}
    />
  );
}
