// A live game as the game screen expects one.
import type { Wish } from "../../../common/links/live/protocol";
import { seriesOf } from "../../../common/links/live/seats";
import { ownMarking } from "../../../common/links/live/secrets";
import type { Shown } from "../../../common/links/live/Session";
import {
  haveBothMoved,
  isMarking,
  mayOffer,
  needsMarks,
  offerer,
} from "../../../common/links/live/standing";
import { DAY_MS } from "../../../common/links/live/store";
import type { LiveTerms } from "../../../common/links/live/types";
import { seenBy } from "../../../common/links/view";
import type { Game } from "../../../common/table/useLiveGame";
import type { Color, Offer, Square, TimeControl } from "../../../platform/api/types";
import { FRIENDLY } from "../table";

export function timeControlOf({ clock }: LiveTerms): TimeControl | null {
  if (!clock) return null;
  const days = clock.isPerMove ? Math.round(clock.initial / DAY_MS) : undefined;
  return { initial: clock.initial / 1000, increment: clock.increment / 1000, days };
}

function phaseOf({ seat, standing, outcome }: Shown): Game["phase"] {
  if (outcome) return "over";
  if (seat.summary.stage === "inviting") return "waiting";
  return isMarking(seat.terms, standing) ? "marking" : "playing";
}

export function gameOf(shown: Shown): Game {
  const { seat, standing, position, outcome, left, reach, receivedAt } = shown;
  const { me, terms } = seat;
  const { turn, declined } = standing;
  const phase = phaseOf(shown);
  const mayMove = phase === "playing" && turn === me;
  const isOpen = (offer: Offer, by: Color): boolean =>
    phase === (offer === "rematch" ? "over" : "playing") && mayOffer(terms, standing, offer, by);
  const madeBy = (offer: Offer): Color | null => {
    const by = offerer(standing, offer);
    return by && isOpen(offer, by) ? by : null;
  };
  const isTicking = phase === "playing" && haveBothMoved(standing) && (mayMove || reach !== "down");
  return {
    ...seenBy({ me, marking: ownMarking(seat, standing) }, position, mayMove),
    ...outcome,
    ...FRIENDLY,
    id: `link-${seat.id}`,
    phase,
    host: terms.host,
    color: me,
    created: seat.created,
    version: seat.logs.white.length + seat.logs.black.length,
    needsMarks: {
      white: needsMarks(terms, standing, "white"),
      black: needsMarks(terms, standing, "black"),
    },
    setUp: terms.start !== undefined,
    timeControl: timeControlOf(terms),
    clock: terms.clock && { ...left, running: isTicking ? turn : null },
    receivedAt,
    rematch: seat.rematch ?? null,
    rematchOf: seat.rematchOf?.id ?? null,
    series: seriesOf(seat),
    can: {
      draw: isOpen("draw", me),
      takeback: isOpen("takeback", me),
      rematch: isOpen("rematch", me),
      abort: !outcome && !haveBothMoved(standing),
    },
    offers: { draw: madeBy("draw"), takeback: madeBy("takeback"), rematch: madeBy("rematch") },
    declined: declined ?? null,
  };
}

/** All that the game screen puts in the bodies of its posts. */
export interface Posted {
  squares: Square[];
  move: string;
  ply: number;
  agree: boolean;
  text: string;
  nonce: string;
  muted: boolean;
}

export function wishFor(route: string, { squares, move, ply, agree, text }: Posted): Wish {
  switch (route) {
    case "marks":
      return { type: "mark", squares };
    case "moves":
      return { type: "move", move, ply };
    case "chat":
      return { type: "say", text: text.trim() };
    case "draw":
    case "takeback":
    case "rematch":
      return { type: "offer", offer: route, agree };
    case "resign":
    case "abort":
    case "claim":
      return { type: route };
    default:
      throw new RangeError(`a live game has no route ${route}`);
  }
}
