import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Color } from "../../platform/api/types";
import { playSound } from "../../platform/sound";
import { capital, clockText, COLORS } from "../../platform/words";
import { nameOf, type Table } from "./table";
import type { Game } from "./useLiveGame";

const LAST_SECONDS_MS = 10_000;

/** What is left now of a time that the snapshot gave. */
export function useTimeLeft(game: Game, given: number, isRunning: boolean): number {
  const [, tick] = useState(0);
  useEffect(() => {
    if (!isRunning) return;
    const timer = window.setInterval(() => tick(performance.now()), 100);
    return () => clearInterval(timer);
  }, [isRunning]);
  return Math.max(0, given - (isRunning ? performance.now() - game.receivedAt : 0));
}

export function countdownText(left: number): string {
  return clockText(Math.ceil(left / 1000) * 1000).replace(".0", "");
}

/** Sounds once as time becomes short, and not again until the player has won some of it back. */
function useAlarm(left: number, limit: number, isWanted: boolean): void {
  const isSet = useRef(left >= limit);
  useEffect(() => {
    if (left > 1.5 * limit) isSet.current = true;
    if (left >= limit || !isSet.current || !isWanted) return;
    isSet.current = false;
    playSound("lowTime");
  }, [left, limit, isWanted]);
}

export function Clock({ table: { game, me }, color }: { table: Table; color: Color }): JSX.Element {
  const isRunning = game.clock?.running === color;
  const left = useTimeLeft(game, game.clock?.[color] ?? 0, isRunning);
  const eighth = ((game.timeControl?.initial ?? 0) * 1000) / 8;
  const low = Math.min(Math.max(eighth, LAST_SECONDS_MS), 60_000);
  useAlarm(left, low, isRunning && color === me);
  const isStopped = !game.clock?.running && game.phase !== "over";
  return (
    <span
      role="timer"
      aria-label={`${capital(color)}'s clock${isStopped ? ", stopped" : ""}`}
      title={isStopped ? "The clocks start when both sides have moved" : undefined}
      class={`clock ${isRunning ? "running" : isStopped ? "stopped" : ""} ${left < low ? "low" : ""}`}
    >
      {clockText(left)}
    </span>
  );
}

/** The time left to mark or to make a first move, in a timed game. */
export function Deadline({ table }: { table: Table }): JSX.Element | null {
  const { game, me } = table;
  const isMarking = game.phase === "marking";
  const late = COLORS.filter((color) => (isMarking ? game.needsMarks[color] : game.turn === color));
  const color = late.find((side) => side === me) ?? late[0];
  const left = useTimeLeft(game, game.abortIn ?? Infinity, game.abortIn !== null);
  useAlarm(left, LAST_SECONDS_MS, color === me);
  if (game.abortIn === null || !color) return null;
  const name = nameOf(table, color);
  return (
    <p class={left < LAST_SECONDS_MS ? "deadline low" : "deadline"}>
      <bdi>{name}</bdi> {name === "You" ? "have" : "has"} <strong>{countdownText(left)}</strong> to{" "}
      {isMarking ? "mark" : "move"}, or the game is {game.event ? "forfeited" : "aborted"}.
    </p>
  );
}
