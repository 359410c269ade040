import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Color, Position } from "../api/types";
import { PieceIcon } from "../board/PieceArt";
import { capital, clockText } from "../shared/words";
import type { Table } from "./table";
import type { Game } from "./useLiveGame";

const MOST_TURNS = 4;

function Clock({ game, color }: { game: Game; color: Color }): JSX.Element | null {
  const running = game.clock?.running === color;
  const [now, setNow] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = window.setInterval(() => setNow(performance.now()), 100);
    return () => clearInterval(timer);
  }, [running]);
  if (!game.clock) return null;
  const left = Math.max(0, game.clock[color] - (running ? Math.max(0, now - game.receivedAt) : 0));
  return (
    <span
      role="timer"
      aria-label={`${capital(color)}'s clock`}
      class={`clock ${running ? "running" : ""} ${left < 10_000 ? "low" : ""}`}
    >
      {clockText(left)}
    </span>
  );
}

function TurnsLeft({ left }: { left: number }): JSX.Element {
  return (
    <span class="turns-left" title="After four turns in a row, a player must step">
      <span aria-hidden="true">
        {[...Array(MOST_TURNS).keys()].map((turn) => (
          <i class={turn < left ? "pip full" : "pip"} />
        ))}
      </span>
      {left === 0 ? <strong>must step</strong> : `${left} ${left === 1 ? "turn" : "turns"} left`}
    </span>
  );
}

function nameOf({ game, me }: Table, color: Color): string {
  if (game.opponent === "computer" && color !== game.host) return `Computer, level ${game.level}`;
  if (game.opponent === "local" || !me) return capital(color);
  return color === me ? "You" : "Opponent";
}

export function PlayerBar({
  table,
  color,
  position,
}: {
  table: Table;
  color: Color;
  position: Position;
}): JSX.Element {
  const { game } = table;
  const begun = game.phase === "marking" || game.phase === "playing";
  const away = begun && game.opponent !== "local" && game.present?.[color] === false;
  return (
    <div class={game.phase === "playing" && game.turn === color ? "player to-move" : "player"}>
      <PieceIcon color={color} type="king" />
      <span class="who">
        <span>
          <strong>{nameOf(table, color)}</strong> {away && <span class="chip">away</span>}
        </span>
        {position.turnsLeft && <TurnsLeft left={position.turnsLeft[color]} />}
      </span>
      <Clock game={game} color={color} />
    </div>
  );
}
