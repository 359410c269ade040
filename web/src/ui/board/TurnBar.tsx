import { Plural, t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { ByColor, Color, Facing, Piece, Square } from "../../platform/api/types";
import { colorName, FACING_NAMES, pieceName } from "../../platform/names";
import { attackText, other } from "../../platform/words";
import { along, angleOf, swing, type Frame } from "./geometry";
import { PieceIcon } from "./PieceArt";

/** A turn that is shown on the board. A finger's is armed: a second tap plays it. */
export interface TurnPreview {
  facing: Facing;
  isArmed: boolean;
}

interface Turning {
  frame: Frame;
  preview?: TurnPreview;
  isAllowed: (facing: Facing) => boolean;
  onPreview: (preview: TurnPreview | undefined) => void;
  onTurn: (facing: Facing, byKeyboard: boolean) => void;
}

const PIPS = [1, 2, 3, 4];
const CENTRE = { x: 0, y: 0 };

function TurnCount({ color, left }: { color: Color; left: number }): JSX.Element {
  const side = colorName(color);
  return (
    <span
      class={left === 0 ? "turn-count spent" : "turn-count"}
      data-color={color}
      title={t`${side}’s turns in a row, before a step is due`}
    >
      <PieceIcon color={color} type="king" />
      <span class="unseen">{side}: </span>
      <span class="pips">
        {PIPS.map((turn) => (
          <i class={turn <= left ? "full" : undefined} />
        ))}
      </span>
      {left === 0 ? (
        <span>{t`must step`}</span>
      ) : (
        <span>
          <Plural
            value={left}
            one={
              <Trans>
                # <span class="noun">turn</span> left
              </Trans>
            }
            other={
              <Trans>
                # <span class="noun">turns</span> left
              </Trans>
            }
          />
        </span>
      )}
    </span>
  );
}

/** An arrow that sets out the old way, and bends to the new. */
function TurnIcon({
  from,
  to,
  isBarred,
}: {
  from: number;
  to: number;
  isBarred: boolean;
}): JSX.Element {
  const [tail, neck] = [along(CENTRE, from, -15), along(CENTRE, to, 8)];
  const middle = { x: tail.x / 2 + neck.x, y: tail.y / 2 + neck.y };
  return (
    <svg viewBox="-20 -20 40 40" aria-hidden="true">
      <g class="way" transform={`translate(${-middle.x * 0.7} ${-middle.y * 0.7})`}>
        <path class="shaft" d={`M${tail.x} ${tail.y}L0 0L${neck.x} ${neck.y}`} />
        <path d="M0-20L7.5-7.5H-7.5z" transform={`rotate(${to})`} />
      </g>
      {isBarred && <path d="M-14 14L14-14" />}
    </svg>
  );
}

function TurnButtons({ mover, ...turning }: Turning & { mover: Piece }): JSX.Element {
  const { frame, preview, isAllowed, onPreview, onTurn } = turning;
  const pointerType = useRef("");
  const from = angleOf(mover.facing ?? "n", frame);
  // Round the dial, in the direction that keeps what points left on the left.
  const isFacingDown = Math.abs(swing(0, from)) > 90;
  const placeOf = (facing: Facing): number =>
    swing(from, angleOf(facing, frame)) * (isFacingDown ? -1 : 1);
  const turns = (Object.entries(mover.turns ?? {}) as [Facing, Square[]][]).sort(
    ([a], [b]) => placeOf(a) - placeOf(b),
  );
  const [piece, square] = [pieceName(mover.type), mover.square];

  return (
    <div class="turns" role="group" aria-label={t`Turn the ${piece} on ${square}`}>
      {turns.map(([facing, attacks]) => {
        const isBarred = !isAllowed(facing);
        const isArmed = preview?.isArmed && preview.facing === facing;
        const way = FACING_NAMES[facing];
        const label = isBarred
          ? t`Turn ${way}: barred`
          : `${t`Turn ${way}`}: ${attackText(attacks)}`;
        const show = (): void => onPreview({ facing, isArmed: false });
        function onClick({ detail }: MouseEvent): void {
          const isFinger = detail > 0 && pointerType.current !== "mouse";
          if (isFinger && !isArmed && !isBarred) onPreview({ facing, isArmed: true });
          else onTurn(facing, detail === 0);
        }
        return (
          <button
            key={facing}
            class={isBarred ? "barred" : isArmed ? "armed" : undefined}
            data-turn={facing}
            aria-label={isArmed ? `${label}. ${t`Play it`}` : label}
            data-play={t({
              message: "Play",
              context: "action",
              comment: "Under a turn’s arrow: keep it very short.",
            })}
            title={label}
            onPointerDown={(event) => (pointerType.current = event.pointerType)}
            onPointerEnter={(event) => event.pointerType === "mouse" && show()}
            onPointerLeave={(event) => event.pointerType === "mouse" && onPreview(undefined)}
            onFocus={(event) => event.currentTarget.matches(":focus-visible") && !isArmed && show()}
            onBlur={() => preview?.facing === facing && onPreview(undefined)}
            onContextMenu={(event) => event.preventDefault()}
            onClick={onClick}
          >
            <TurnIcon from={from} to={angleOf(facing, frame)} isBarred={isBarred} />
          </button>
        );
      })}
    </div>
  );
}

/** Feeble's turn counts, and the selected piece's turns. It lies outside the board, and so hides nothing. */
export function TurnBar({
  turnsLeft,
  piece,
  isPlayable,
  ...turning
}: Turning & { turnsLeft: ByColor<number>; piece?: Piece; isPlayable: boolean }): JSX.Element {
  const { bottom } = turning.frame;
  return (
    <div class="turn-bar">
      <div class="turn-counts">
        {[other(bottom), bottom].map((color) => (
          <TurnCount color={color} left={turnsLeft[color]} />
        ))}
      </div>
      {piece ? (
        <TurnButtons mover={piece} {...turning} />
      ) : (
        <div class="turns">{isPlayable && <small>{t`Select a piece to turn it`}</small>}</div>
      )}
    </div>
  );
}
