import { t } from "@lingui/macro";
import type { JSX } from "preact";
import type { Color, Position } from "../../platform/api/types";
import { PieceIcon } from "../../ui/board/PieceArt";
import { LostPieces, Standing } from "../../ui/board/Tally";
import { PlayerName } from "../players/PlayerName";
import { Clock } from "./Clock";
import { nameOf, type Table } from "./table";

interface Props {
  table: Table;
  color: Color;
  position: Position;
  side: "near" | "far";
}

export function PlayerBar({ table, color, position, side }: Props): JSX.Element {
  const { game } = table;
  const begun = game.phase === "marking" || game.phase === "playing";
  const away =
    begun &&
    game.opponent !== "local" &&
    !game.timeControl?.days &&
    game.present?.[color] === false;
  const isComputer = game.opponent === "computer" && color !== game.host;
  const player = game.players[color];
  const toMove = game.phase === "playing" && game.turn === color;
  return (
    <div class={`player ${side} ${toMove ? "to-move" : ""}`}>
      <PieceIcon color={color} type="king" />
      <span class="who">
        <span>
          <strong>
            {player ? <PlayerName {...player} /> : nameOf(table, color)}
            {isComputer && ` ${game.level}`}
          </strong>
          {away && <span class="chip">{t`away`}</span>}
          {(game.phase === "playing" || game.history.length > 0) && (
            <Standing position={position} color={color} />
          )}
        </span>
        <LostPieces position={position} color={color} />
      </span>
      {game.clock && <Clock table={table} color={color} />}
    </div>
  );
}
