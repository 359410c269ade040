import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Color } from "../api/types";
import { attemptText, capital } from "../shared/words";
import { GameLayout } from "./GameLayout";
import type { Table } from "./table";

/** Between turns at one device. It shows only what a spectator may see. */
export function CoverScreen({
  table,
  next,
  onReady,
}: {
  table: Table;
  next: Color;
  onReady: () => void;
}): JSX.Element {
  const { game } = table;
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus({ preventScroll: true }), []);
  // The last player's snapshot stays until the spectator's comes.
  const pieces =
    game.color === null
      ? game.pieces
      : game.pieces.map((piece) =>
          piece.revealed ? piece : { ...piece, marked: undefined, odds: 0.5 },
        );
  return (
    <GameLayout
      table={table}
      position={{ ...game, pieces }}
      bottom={next}
      controls={{ onPress: () => button.current?.focus() }}
    >
      <section class="card stack status cover">
        <h1>Pass the device to {capital(next)}</h1>
        {game.lastMove?.attempt && <p class="attempt">{attemptText(game.lastMove.attempt)}</p>}
        <p>All secret marks are hidden. {capital(next)}, go on when only you can see the screen.</p>
        <button ref={button} class="primary big" onClick={onReady}>
          I am {capital(next)}
        </button>
      </section>
    </GameLayout>
  );
}
