import { plural, t, Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Color, TimeControl } from "../../platform/api/types";
import { colorName } from "../../platform/names";
import { playSound } from "../../platform/sound";
import { clockText, COLORS } from "../../platform/words";
import { nameOf, youAt, type Table } from "./table";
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
  return clockText(Math.ceil(left / 1000) * 1000, false);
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
  const side = colorName(color);
  const isStopped = !game.clock?.running && game.phase !== "over";
  return (
    <span
      role="timer"
      aria-label={isStopped ? t`${side}’s clock, stopped` : t`${side}’s clock`}
      title={
        isStopped && game.history.length < 2
          ? t`The clocks start when both sides have moved`
          : undefined
      }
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
  const [name, time] = [<bdi>{nameOf(table, color)}</bdi>, <strong>{countdownText(left)}</strong>];
  const own = {
    mark: <Trans>You have {time} to mark, or the game is aborted.</Trans>,
    move: <Trans>You have {time} to move, or the game is aborted.</Trans>,
    markInEvent: <Trans>You have {time} to mark, or the game is forfeited.</Trans>,
    moveInEvent: <Trans>You have {time} to move, or the game is forfeited.</Trans>,
  };
  const theirs = {
    mark: (
      <Trans>
        {name} has {time} to mark, or the game is aborted.
      </Trans>
    ),
    move: (
      <Trans>
        {name} has {time} to move, or the game is aborted.
      </Trans>
    ),
    markInEvent: (
      <Trans>
        {name} has {time} to mark, or the game is forfeited.
      </Trans>
    ),
    moveInEvent: (
      <Trans>
        {name} has {time} to move, or the game is forfeited.
      </Trans>
    ),
  };
  const deed = isMarking ? "mark" : "move";
  return (
    <p class={left < LAST_SECONDS_MS ? "deadline low" : "deadline"}>
      {(color === youAt(table) ? own : theirs)[game.event ? (`${deed}InEvent` as const) : deed]}
    </p>
  );
}

export function clockInWords({ initial, increment, days }: TimeControl): string {
  if (days)
    return plural(days, {
      one: "Each move must be made within a day.",
      other: "Each move must be made within # days.",
    });
  const minutes = initial / 60;
  const each = Number.isInteger(minutes)
    ? plural(minutes, { one: "Each side has # minute.", other: "Each side has # minutes." })
    : plural(initial, { one: "Each side has # second.", other: "Each side has # seconds." });
  const gain = t`Each move adds ${increment} s.`;
  return increment ? `${each} ${gain}` : each;
}
