import type { ComponentChildren, JSX } from "preact";
import type { Attempt, Piece, Position, Square } from "../../platform/api/types";
import { ArrowLayer, type Arrow } from "./Arrows";
import { FacingDisc, Leap } from "./Facings";
import { centreOf, rowsOf, type Frame, type Point } from "./geometry";
import { PieceArt } from "./PieceArt";
import { StatusBadge } from "./StatusBadge";

/** What is drawn over a position. */
export interface Marks {
  selected?: Square;
  targets?: Square[];
  /** The targets are for a premove. */
  isAhead?: boolean;
  premove?: Square[];
  /** Squares that would be attacked. */
  preview?: Square[];
  /** Numbers the unknown pieces on these squares, with the engine's beliefs if those are given. */
  oddsOn?: Square[];
  beliefs?: Record<Square, number>;
  /** By piece id. */
  notes?: Record<string, string>;
  arrows?: Arrow[];
}

interface Props extends Marks {
  position: Position;
  frame: Frame;
  drag?: { from: Square; point: Point };
  /** The piece that made the last move, if its attempt failed. */
  lostPiece?: Piece;
}

function placed({ x, y }: Point): { transform: string } {
  return { transform: `translate(${x * 100}px, ${y * 100}px)` };
}

function At(props: { square: Square; frame: Frame; children: ComponentChildren }): JSX.Element {
  return <g style={placed(centreOf(props.square, props.frame))}>{props.children}</g>;
}

function Squares({ frame }: { frame: Frame }): JSX.Element {
  return (
    <g>
      {rowsOf(frame).flatMap((row, y) =>
        row.map((square, x) => (
          <g
            class={(x + y) % 2 === 0 ? "light" : "dark"}
            transform={`translate(${x * 100} ${y * 100})`}
          >
            <rect width="100" height="100" />
            {x === 0 && (
              <text x="4" y="17">
                {square[1]}
              </text>
            )}
            {y === frame.size - 1 && (
              <text x="87" y="95">
                {square[0]}
              </text>
            )}
          </g>
        )),
      )}
    </g>
  );
}

function Man({
  piece,
  frame,
  showOdds,
  note,
}: {
  piece: Piece;
  frame: Frame;
  showOdds?: boolean;
  note?: string;
}): JSX.Element {
  return (
    <>
      {piece.facing && <FacingDisc piece={piece} facing={piece.facing} frame={frame} />}
      <PieceArt
        color={piece.color}
        type={piece.type}
        // The fewer the squares, the larger they are, and the less of one a piece need fill.
        width={piece.facing ? 70 : 48 + 6 * frame.size}
      />
      {piece.type !== "king" && (
        <g transform="translate(32 -32)">
          <StatusBadge status={piece} showOdds={showOdds} />
        </g>
      )}
      {note && (
        <g class="note">
          <rect x="-49" y="22" width="54" height="26" rx="4" />
          <text x="-22" y="42">
            {[...note].slice(0, 3).join("")}
          </text>
        </g>
      )}
    </>
  );
}

/** A failed attacker lunges and fades; either way a ring spreads from the target. */
function Reveal({
  attempt,
  from,
  frame,
  lostPiece,
}: {
  attempt: Attempt;
  from: Square;
  frame: Frame;
  lostPiece?: Piece;
}): JSX.Element {
  const start = centreOf(from, frame);
  const target = centreOf(attempt.target, frame);
  const lunge = {
    "--dx": `${(target.x - start.x) * 70}px`,
    "--dy": `${(target.y - start.y) * 70}px`,
  };
  return (
    <g class="reveal">
      <At square={attempt.target} frame={frame}>
        <circle class="ripple" r="50" />
      </At>
      {!attempt.attackerMarked && (
        <At square={from} frame={frame}>
          <path class="gone" d="M-16-16l32 32M16-16l-32 32" />
          <g class="lunge" style={lunge}>
            {lostPiece && <PieceArt color={lostPiece.color} type={lostPiece.type} />}
            <g transform="translate(26 -26) scale(1.5)">
              <StatusBadge status={{ marked: false, revealed: true }} />
            </g>
          </g>
        </At>
      )}
    </g>
  );
}

export function BoardDrawing(props: Props): JSX.Element {
  const { position, frame, drag, selected } = props;
  const { lastMove, pieces } = position;
  const checked = pieces.filter(
    ({ type, color }) => position.check && type === "king" && color === position.turn,
  );
  const dragged = pieces.find(({ square }) => square === drag?.from);
  const on = (
    squares: (Square | undefined)[] | undefined,
    draw: (square: Square) => JSX.Element,
  ): JSX.Element[] =>
    [...new Set(squares)].flatMap((square) =>
      square ? (
        <At square={square} frame={frame}>
          {draw(square)}
        </At>
      ) : (
        []
      ),
    );
  const tint = (kind: string) => () => (
    <rect class={kind} x="-50" y="-50" width="100" height="100" />
  );

  return (
    <svg
      class={pieces.some(({ facing }) => facing) ? "drawing with-facings" : "drawing"}
      style={{ "--squares": frame.size }}
      viewBox={`0 0 ${frame.size * 100} ${frame.size * 100}`}
      aria-hidden="true"
    >
      <Squares frame={frame} />
      <g>{on([lastMove?.from, lastMove?.to], tint("last"))}</g>
      <g>
        {on(Object.values(position.thrones ?? {}), () => (
          <g class="throne">
            <rect x="-45" y="-45" width="90" height="90" rx="8" />
            <path d="M-24 18L-28-16l16 14L0-22l12 20 16-14-4 34z" />
          </g>
        ))}
      </g>
      <g>{on([selected], tint("selected"))}</g>
      <g>{on(props.premove, tint("premove"))}</g>
      <g>
        {on(
          checked.map(({ square }) => square),
          () => (
            <circle class="check" r="47" />
          ),
        )}
      </g>
      <g class={props.isAhead ? "ahead" : undefined}>
        {on(props.targets, (square) =>
          pieces.some((piece) => piece.square === square) ? (
            <circle class="target ring" r="44" />
          ) : (
            <circle class="target" r="14" />
          ),
        )}
      </g>
      <g key={frame.bottom}>
        {/* A steady order keeps each piece's element in place, so that it slides. */}
        {[...pieces]
          .sort((a, b) => a.id.localeCompare(b.id))
          .map((piece) => (
            <g
              key={piece.id}
              class={piece === dragged ? "man lifted" : "man"}
              style={placed(centreOf(piece.square, frame))}
            >
              <Man
                piece={{
                  ...piece,
                  odds: piece.odds && (props.beliefs?.[piece.square] ?? piece.odds),
                }}
                frame={frame}
                showOdds={props.oddsOn?.includes(piece.square)}
                note={props.notes?.[piece.id]}
              />
            </g>
          ))}
      </g>
      <g>
        {pieces.map((piece) => (
          <Leap piece={piece} frame={frame} />
        ))}
      </g>
      <g>
        {on(props.preview, () => (
          <path
            class="preview"
            d="M-26 0a26 26 0 1052 0 26 26 0 10-52 0M0-38v24M0 38V14M-38 0h24M38 0H14"
          />
        ))}
      </g>
      {lastMove?.attempt && (
        <Reveal
          key={position.history.length}
          attempt={lastMove.attempt}
          from={lastMove.from}
          frame={frame}
          lostPiece={props.lostPiece}
        />
      )}
      <ArrowLayer arrows={props.arrows ?? []} pieces={pieces} frame={frame} />
      {drag && dragged && (
        <g style={placed(drag.point)}>
          <Man piece={dragged} frame={frame} />
        </g>
      )}
    </svg>
  );
}
