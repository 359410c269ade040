// What a review's moves add up to.
import { lossOf } from "../../../common/coach/prospects";
import type { OddsHistory, ReviewedMove, Threat } from "../../../platform/api/study";
import type { Color } from "../../../platform/api/types";

/** One threat, for as long as it stood. */
export interface Episode {
  /** The move at which it is first told of. */
  ply: number;
  /** The side that made that move. */
  color: Color;
  /** With the defender's last word on it. */
  threat: Threat;
  /** How many of that side's moves it was told of at. */
  turns: number;
}

export function episodesOf(moves: ReviewedMove[], kind: "threat" | "call"): Episode[] {
  const episodes = new Map<string, Episode>();
  for (const [ply, { color, [kind]: threat }] of moves.entries()) {
    if (!threat) continue;
    const key = [threat.id, threat.target, threat.since ?? ply].join();
    const first = episodes.get(key) ?? { ply, color, threat, turns: 0 };
    const believed = threat.believed ?? first.threat.believed;
    episodes.set(key, { ...first, threat: { ...first.threat, believed }, turns: first.turns + 1 });
  }
  return [...episodes.values()];
}

export type Counts = Record<
  "threats" | "bluffs" | "standing" | "believed" | "rightCalls" | "wrongCalls",
  number
>;

export function countsOf(moves: ReviewedMove[], side: Color): Counts {
  const own = (kind: "threat" | "call", marked: boolean): Episode[] =>
    episodesOf(moves, kind).filter((it) => it.color === side && it.threat.marked === marked);
  const bluffs = own("threat", false);
  return {
    threats: own("threat", true).length,
    bluffs: bluffs.length,
    standing: bluffs.filter(({ ply, threat, turns }) => turns > 1 || threat.since < ply).length,
    believed: bluffs.filter(({ threat }) => threat.believed).length,
    rightCalls: own("call", false).length,
    wrongCalls: own("call", true).length,
  };
}

/** A call may lose nothing, and still be the story of the game. It counts as this much of a loss. */
function weightOfCall({ mate, target }: Threat): number {
  return mate || target === "queen" ? 0.25 : target === "pawn" ? 0 : 0.12;
}

/** The plies worth stopping at, in order, with how much each mattered. */
export function momentsOf(moves: ReviewedMove[]): { ply: number; weight: number }[] {
  const calls = new Map(episodesOf(moves, "call").map((it) => [it.ply, weightOfCall(it.threat)]));
  return moves
    .map((move, ply) => ({
      ply,
      weight: Math.max(move.judgement === "sound" ? 0 : lossOf(move), calls.get(ply) ?? 0),
    }))
    .filter(({ weight }) => weight > 0);
}

export function turningPoints(moves: ReviewedMove[]): number[] {
  return momentsOf(moves)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, 3)
    .map(({ ply }) => ply)
    .sort((a, b) => a - b);
}

/** The plies of a side's mistakes that have a better move to find. */
export function mistakesOf(moves: ReviewedMove[], side: Color): number[] {
  return moves.flatMap(({ color, better }, ply) => (color === side && better[0] ? ply : []));
}

/** A belief this near to the truth leaves no secret. */
const GIVEN_AWAY = 0.1;

export type Fate =
  | { how: "kept" | "expected" }
  /** By the move at this ply. */
  | { how: "read" | "revealed"; ply: number };

export function fateOf({ marked, believed, revealedAt = null }: OddsHistory): Fate {
  const isOpen = (belief: number): boolean =>
    marked !== null && Math.abs(belief - Number(marked)) <= GIVEN_AWAY;
  const lastInDoubt = believed.map(isOpen).lastIndexOf(false);
  if (lastInDoubt < 0) return { how: "expected" };
  if (lastInDoubt < believed.length - 1) return { how: "read", ply: lastInDoubt };
  return revealedAt === null ? { how: "kept" } : { how: "revealed", ply: revealedAt };
}

/** How often the opponent gave way to this piece for nothing, or called it wrongly. */
export function deceitsOf({ id, marked }: OddsHistory, moves: ReviewedMove[]): number {
  return episodesOf(moves, marked ? "call" : "threat").filter(
    ({ threat }) => threat.id === id && threat.marked === marked && (marked || threat.believed),
  ).length;
}
