import type { JSX } from "preact";
import type { Facing, Piece } from "../../platform/api/types";
import { along, angleBetween, angleOf, centreOf, swing, type Frame, type Point } from "./geometry";

export interface Arrow {
  /** In coordinates: a step such as e2e4, a turn such as b1=ne, or a square twice for a ring. */
  move: string;
  tone: "best" | "other" | "good" | "bad";
}

function Head({ at, angle }: { at: Point; angle: number }): JSX.Element {
  return (
    <path
      class="head"
      d="M0-26L19 4H-19z"
      transform={`translate(${at.x} ${at.y}) rotate(${angle})`}
    />
  );
}

/** An arc round the piece that bends out into the way it will face. */
function TurnArrow({ centre, from, to }: { centre: Point; from: number; to: number }): JSX.Element {
  const clockwise = swing(from, to) > 0;
  const start = along(centre, from + (clockwise ? -35 : 35), 46);
  const bend = along(centre, to, 46);
  const tip = along(centre, to, 66);
  const arc = `M${start.x} ${start.y}A46 46 0 0 ${Number(clockwise)} ${bend.x} ${bend.y}`;
  return (
    <>
      <path class="shaft turn" d={`${arc}L${tip.x} ${tip.y}`} />
      <Head at={tip} angle={to} />
    </>
  );
}

function Shape({
  move,
  pieces,
  frame,
}: {
  move: string;
  pieces: Piece[];
  frame: Frame;
}): JSX.Element {
  const place = (square: string): Point => {
    const { x, y } = centreOf(square, frame);
    return { x: x * 100, y: y * 100 };
  };
  const from = place(move.slice(0, 2));
  if (move[2] === "=") {
    const facing = pieces.find(({ square }) => move.startsWith(square))?.facing;
    const to = angleOf(move.slice(3) as Facing, frame);
    // A review draws the better turn after the piece has stepped away instead.
    return <TurnArrow centre={from} from={facing ? angleOf(facing, frame) : to - 45} to={to} />;
  }
  if (move.slice(0, 2) === move.slice(2, 4))
    return <circle class="shaft turn" cx={from.x} cy={from.y} r="45" />;
  const to = place(move.slice(2, 4));
  const angle = angleBetween(from, to);
  const [tail, neck] = [along(from, angle, 22), along(to, angle, -30)];
  return (
    <>
      <path class="shaft" d={`M${tail.x} ${tail.y}L${neck.x} ${neck.y}`} />
      <Head at={neck} angle={angle} />
    </>
  );
}

export function ArrowLayer({
  arrows,
  ...board
}: {
  arrows: Arrow[];
  pieces: Piece[];
  frame: Frame;
}): JSX.Element {
  return (
    <g>
      {arrows.map(({ move, tone }) => (
        <g class={`arrow ${tone}`} data-arrow={move}>
          <Shape move={move} {...board} />
        </g>
      ))}
    </g>
  );
}
