import { stageOf, type Seat } from "../../common/links/seat";
import type { Table } from "../../common/table/table";
import type { Position } from "../../platform/api/types";

const NO_OFFERS = { draw: null, takeback: null, rematch: null };

/** A game by link as the parts of the game screen expect one: untimed, against a friend. */
export function tableOf(
  seat: Seat,
  position: Position,
  actions: Pick<Table, "post" | "tell" | "message">,
): Table {
  const { me, game, created } = seat;
  const isMarking = stageOf(seat) === "marking";
  return {
    ...actions,
    me,
    isSecretive: false,
    game: {
      ...position,
      id: `link-${game.id}`,
      phase: game.ending ? "over" : isMarking ? "marking" : "playing",
      opponent: "friend",
      host: game.host,
      color: me,
      created,
      version: game.turns.length,
      needsMarks: { white: false, black: false, [me]: isMarking },
      level: null,
      timeControl: null,
      clock: null,
      abortIn: null,
      claimIn: null,
      absent: { white: false, black: false },
      shuffled: false,
      setUp: game.start !== undefined,
      rated: false,
      unlisted: false,
      event: null,
      players: { white: null, black: null },
      challenged: null,
      rematch: null,
      rematchOf: null,
      series: { white: 0, black: 0 },
      knownMarkings: 0,
      can: { draw: false, takeback: false, rematch: false, abort: false },
      offers: NO_OFFERS,
      declined: null,
      receivedAt: 0,
    },
  };
}
