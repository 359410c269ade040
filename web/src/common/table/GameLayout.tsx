import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Color, Position } from "../../platform/api/types";
import { other } from "../../platform/words";
import { Board, type BoardControls } from "../../ui/board/Board";
import { PlayerBar } from "./PlayerBar";
import type { Table } from "./table";

const STILL: BoardControls = { onPress: () => undefined };

interface Props {
  table: Table;
  position?: Position;
  bottom: Color;
  controls?: BoardControls;
  /** It lies over the far player's name. */
  note?: ComponentChildren;
  /** What the player acts on. It is beside the board, or under it on a phone. */
  children: ComponentChildren;
  /** What the player looks up. It has a column of its own where there is room. */
  aside: ComponentChildren;
}

export function GameLayout(props: Props): JSX.Element {
  const { table, position = table.game, bottom, controls = STILL } = props;
  // On a phone, the button that led here may have been far below the board.
  useLayoutEffect(() => window.scrollTo(0, 0), []);
  return (
    <div class={`table ${table.game.phase}`}>
      <PlayerBar table={table} color={other(bottom)} position={position} side="far" />
      {props.note}
      <div class="arena">
        <Board position={position} bottom={bottom} {...controls} />
      </div>
      <PlayerBar table={table} color={bottom} position={position} side="near" />
      <div class="beside">
        <div class="desk">{props.children}</div>
        <div class="shelf">{props.aside}</div>
      </div>
    </div>
  );
}
