import { stageOf, type Seat } from "../../common/links/seat";
import type { Table } from "../../common/table/table";
import type { Game } from "../../common/table/useLiveGame";
import type { Position } from "../../platform/api/types";

/** How every game that the players' own pages keep is, unless it says otherwise. */
export const FRIENDLY = {
  opponent: "friend",
  level: null,
  timeControl: null,
  clock: null,
  abortIn: null,
  claimIn: null,
  absent: { white: false, black: false },
  shuffled: false,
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
  offers: { draw: null, takeback: null, rematch: null },
  declined: null,
  receivedAt: 0,
} satisfies Partial<Game>;

/** A game by link as the game screen expects one. */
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
      ...FRIENDLY,
      id: `link-${game.id}`,
      phase: game.ending ? "over" : isMarking ? "marking" : "playing",
      host: game.host,
      color: me,
      created,
      version: game.turns.length,
      needsMarks: { white: false, black: false, [me]: isMarking },
      setUp: game.start !== undefined,
    },
  };
}
