import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Color, Position } from "../api/types";
import { Board, type BoardControls } from "../board/Board";
import { other } from "../shared/words";
import { PlayerBar } from "./PlayerBar";
import type { Table } from "./table";

interface Props {
  table: Table;
  position: Position;
  bottom: Color;
  controls: BoardControls;
  /** The panel beside the board, or under it on a phone. */
  children: ComponentChildren;
}

export function GameLayout({ table, position, bottom, controls, children }: Props): JSX.Element {
  // On a phone, the button that led here may have been far below the board.
  useEffect(() => window.scrollTo(0, 0), []);
  return (
    <div class={`game ${table.game.phase}`}>
      <div class="arena">
        <PlayerBar table={table} color={other(bottom)} position={position} />
        <Board position={position} bottom={bottom} {...controls} />
        <PlayerBar table={table} color={bottom} position={position} />
      </div>
      <div class="panel">{children}</div>
    </div>
  );
}
